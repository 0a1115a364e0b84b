package tare.service.grpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.google.flatbuffers.FlatBufferBuilder;
import io.grpc.StatusException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tare.api.Resource;
import tare.api.Rpc;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.recipe.proto.Recipe;
import tare.codecs.catalog.recipe.proto.RecipeId;
import tare.codecs.catalog.recipe.proto.RecipePage;
import tare.codecs.catalog.recipe.proto.RecipeRange;
import tare.codecs.catalog.recipe.proto.RecipeServiceGrpc;
import tare.service.TestService;

/** A client that has only the {@code .proto} and protoc. */
class StockStubsIT {
  private static final Recipe SOUP = Recipe.newBuilder().setName("Soup").build();
  private static final Recipe STEW = Recipe.newBuilder().setName("Stew").build();

  private final TestService service = TestService.shared(Contender.Kind.DIRECT);
  @AutoClose private final TestChannel connection = new TestChannel(service, Format.PROTOBUF);
  private final RecipeServiceGrpc.RecipeServiceBlockingV2Stub stub =
      RecipeServiceGrpc.newBlockingV2Stub(connection.channel());

  @Test
  void unaryCalls() throws StatusException {
    RecipeId id = stub.save(SOUP);
    stub.save(STEW);
    assertThat(stub.get(id)).isEqualTo(SOUP);
    assertThat(service.load(Resource.RECIPES, Format.JSON, "/api/recipes/" + id.getId()).name())
        .isEqualTo("Soup");

    long number = Long.parseLong(id.getId());
    assertThat(stub.getPage(RecipeRange.newBuilder().setOffset(number - 1).setLimit(1).build()))
        .isEqualTo(
            RecipePage.newBuilder()
                .addItems(SOUP)
                .addIds(id.getId())
                .setNextOffset(number)
                .build());

    assertThat(stub.validate(SOUP).getFaultsMap()).isEmpty();
    assertThat(stub.validate(Recipe.getDefaultInstance()).getFaultsMap())
        .containsExactly(entry("name", "must not be blank"));
  }

  @Test
  void streams() throws Exception {
    var saving = stub.saveMany();
    saving.write(SOUP);
    saving.write(STEW);
    saving.halfClose();
    List<String> ids = saving.read().getIdsList();
    assertThat(ids).hasSize(2);

    var reading =
        stub.getMany(RecipeRange.newBuilder().setOffset(Long.parseLong(ids.get(0)) - 1).build());
    assertThat(Arrays.asList(reading.read(), reading.read(), reading.read()))
        .containsExactly(SOUP, STEW, null);

    var validating = stub.validateMany();
    validating.write(Recipe.getDefaultInstance());
    assertThat(validating.read().getFaultsMap()).containsOnlyKeys("name");
    validating.write(SOUP);
    assertThat(validating.read().getFaultsMap()).isEmpty();
    validating.halfClose();
    assertThat(validating.read()).isNull();
  }

  @Test
  void flatcsClassesReadAndWriteTheSmallMessages() {
    var builder = new FlatBufferBuilder();
    builder.finish(
        tare.codecs.catalog.recipe.flat.RecipeId.createRecipeId(
            builder, builder.createString("1")));
    service.postJson("/api/recipes", "{\"name\":\"Soup\"}").expect(201);
    try (TestChannel flat = new TestChannel(service, Format.FLATBUFFERS)) {
      assertThat(flat.call(Resource.RECIPES, Rpc.GET, builder.sizedByteArray()))
          .isEqualTo(service.get("/api/recipes/1", Format.FLATBUFFERS).body());

      byte[] nameless =
          Resource.RECIPES
              .codec(Format.FLATBUFFERS, Contender.Kind.STOCK)
              .encode(new tare.model.recipe.Recipe("", "", List.of()));
      var faults =
          tare.codecs.catalog.recipe.flat.RecipeFaults.getRootAsRecipeFaults(
              ByteBuffer.wrap(flat.call(Resource.RECIPES, Rpc.VALIDATE, nameless)));
      assertThat(faults.faults(0).key()).isEqualTo("name");
    }
  }
}
