package tare.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.protobuf.Descriptors.ServiceDescriptor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Format;

class ResourceTest {
  @Test
  void everyWorkloadHasACollection() {
    assertThat(Catalog.workloads())
        .extracting(workload -> Resource.of(workload).name())
        .containsOnly("recipes", "reports", "events", "wide");
  }

  @ParameterizedTest
  @MethodSource("tare.api.Resource#all")
  void theMethodsAreThoseOfTheProtoFile(Resource<?> resource) {
    ServiceDescriptor service = resource.family().protoFile().getServices().getFirst();
    assertThat(Stream.of(Rpc.values()).map(rpc -> rpc.descriptor(resource, Format.PROTOBUF)))
        .extracting(method ->
            tuple(
                method.getFullMethodName(),
                !method.getType().clientSendsOneMessage(),
                !method.getType().serverSendsOneMessage()))
        .containsExactlyElementsOf(
            service.getMethods().stream()
                .map(method ->
                    tuple(
                        service.getFullName() + "/" + method.getName(),
                        method.isClientStreaming(),
                        method.isServerStreaming()))
                .toList());
  }
}
