package tare.service.http;

import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import tare.service.problem.Problem;
import tools.jackson.databind.json.JsonMapper;

/** The body of every error, as RFC 9457 has it. It is JSON whatever the client accepts. */
final class ProblemDetails {
  static final String MEDIA_TYPE = MediaType.APPLICATION_PROBLEM_JSON_VALUE;

  private ProblemDetails() {}

  static byte[] write(int status, String detail, Map<String, String> faults) {
    HttpStatus known = HttpStatus.resolve(status);
    Map<String, Object> problem = new LinkedHashMap<>();
    problem.put(
        "title",
        known != null
            ? known.getReasonPhrase()
            : status == Problem.Kind.UNKNOWN_OUTCOME.http.value() ? "Unknown Outcome" : "Error");
    problem.put("status", status);
    problem.put("detail", detail);
    if (!faults.isEmpty()) {
      problem.put("faults", faults);
    }
    return JsonMapper.shared().writeValueAsBytes(problem);
  }
}
