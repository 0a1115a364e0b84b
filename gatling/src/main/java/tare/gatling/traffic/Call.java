package tare.gatling.traffic;

import java.util.List;
import java.util.function.Predicate;

/**
 * One request, ready to send.
 *
 * @param url empty for gRPC
 * @param bodies compressed already, if they are to be; only a stream has several
 * @param check whether the reply's messages are the right ones
 */
public record Call(String url, List<byte[]> bodies, Predicate<List<byte[]>> check) {}
