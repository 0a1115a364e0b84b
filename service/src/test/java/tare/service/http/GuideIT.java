package tare.service.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tare.api.Resource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.service.TestService;
import tare.testing.Program;

class GuideIT {
  private final TestService service = TestService.shared(Contender.Kind.DIRECT);

  private String index() {
    TestService.Reply reply = service.get("/", "Accept", "text/html").expect(200);
    assertThat(reply.header("Content-Type")).startsWith("text/html");
    return reply.text();
  }

  @ParameterizedTest
  @MethodSource("tare.api.Resource#all")
  void theSchemasAreTheCommittedOnes(Resource<?> resource) throws IOException {
    for (String file : resource.schemaFiles()) {
      assertThat(service.get("/schemas/" + file).expect(200).text())
          .isEqualTo(Files.readString(Path.of("../codecs/schemas", file)));
    }
  }

  @Test
  void everyLinkWorks() {
    List<String> links =
        Pattern.compile("<a href=\"(.*?)\"")
            .matcher(index())
            .results()
            .map(link -> link.group(1))
            .toList();
    assertThat(links)
        .contains("/api/wide", "/schemas/report.fbs")
        .allSatisfy(link -> service.get(link).expect(200));
  }

  private String runFromIndex(String program) throws Exception {
    Matcher line = Pattern.compile("<pre>" + program + " (.*?)</pre>").matcher(index());
    assertThat(line.find()).isTrue();
    Object[] words =
        Pattern.compile("'([^']*)'|\\S+")
            .matcher(line.group(1))
            .results()
            .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
            .toArray();
    return Program.require(program).run(words);
  }

  @Test
  void theCommandsToTryWork() throws Exception {
    assertThat(runFromIndex("curl")).contains("HTTP/1.1 201");
    String first = service.load(Resource.RECIPES, Format.JSON, "/api/recipes/1").name();
    assertThat(runFromIndex("grpcurl"))
        .contains("\"name\": \"" + first.replaceFirst("[^\\w ].*", ""));
  }

  @Test
  void http2WorksWithPriorKnowledge() throws Exception {
    assertThat(
            Program.require("curl")
                .run(
                    "-si",
                    "--http2-prior-knowledge",
                    service.process().baseUrl() + "/api/wide?limit=0"))
        .startsWith("HTTP/2 400");
  }
}
