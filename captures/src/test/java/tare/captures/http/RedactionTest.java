package tare.captures.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RedactionTest {
  @Test
  void onlyTheMediaTypeIsKept() {
    assertThat(Redaction.contentType("Multipart/Form-Data; boundary=hunter2"))
        .isEqualTo("multipart/form-data");
    assertThat(Redaction.contentType("Bearer hunter2")).isEqualTo("other");
    assertThat(Redaction.encoding("identity, GZIP, hunter2")).isEqualTo("gzip,other");
  }

  @Property(seed = "3", tries = 500)
  void whatIsKeptIsPrintableAscii(@ForAll String text) {
    assertThat(
            PathRedactor.of(List.of()).redact("/" + text)
                + PathRedactor.createShowingAll().redact("/" + text)
                + Redaction.method(text)
                + Redaction.contentType("text/" + text)
                + Redaction.encoding(text)
                + Redaction.headerName(text))
        .matches("[!-~]*");
  }
}
