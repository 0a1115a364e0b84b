package tare.report.wire;

import org.jspecify.annotations.Nullable;

/** The exchanges that share a method, a path and their content types. */
public record Group(
    String method,
    String path,
    @Nullable String requestType,
    @Nullable String responseType,
    MessageTotals requests,
    MessageTotals responses) {
  public Group plus(Exchange exchange) {
    Message request = exchange.request();
    Message response = exchange.response();
    return new Group(
        method,
        path,
        requestType,
        responseType,
        request == null ? requests : requests.plus(request),
        response == null ? responses : responses.plus(response));
  }

  public long frameBytes() {
    return requests.bytes().total() + responses.bytes().total();
  }
}
