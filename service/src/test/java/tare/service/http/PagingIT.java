package tare.service.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tare.api.Resource;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.runtime.Page;
import tare.model.event.Event;
import tare.service.TestService;

class PagingIT {
  private final TestService service = TestService.shared(Contender.Kind.DIRECT);

  private long save(String data) {
    return TestService.idOf(
        service.save(Resource.EVENTS, Format.PROTOBUF, new Event("t", "", "s", "", data)));
  }

  private Page<Event> page(Format format, String query) {
    return Resource.EVENTS
        .pageCodec(format, Contender.Kind.DIRECT)
        .decode(service.get("/api/events?" + query, format).expect(200).body());
  }

  private static List<String> ids(long first, long last) {
    return LongStream.rangeClosed(first, last).mapToObj(Long::toString).toList();
  }

  @Test
  void anyWindowGivesItsMessagesAndSaysIfMoreFollow() {
    long before = save("");
    IntStream.rangeClosed(1, 70).forEach(i -> save("" + (before + i)));
    long last = before + 70;
    assertThat(page(Format.JSON, "offset=" + before).ids()).isEqualTo(ids(before + 1, before + 20));

    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      long offset = before + random.nextInt(73);
      int limit = 1 + random.nextInt(72);
      Page<Event> page =
          page(List.of(Format.values()).get(i % 3), "limit=" + limit + "&offset=" + offset);
      assertThat(page.ids()).isEqualTo(ids(offset + 1, Math.min(offset + limit, last)));
      assertThat(page.items()).map(Event::data).isEqualTo(page.ids());
      assertThat(page.nextOffset()).isEqualTo(offset + limit < last ? offset + limit : null);
    }
    assertThat(service.get("/api/events?offset=" + Long.MAX_VALUE).text())
        .isEqualTo("{\"items\":[],\"ids\":[]}");
  }

  @Test
  void pagingWhileOthersSaveMissesAndRepeatsNothing() {
    long before = save("");
    CompletableFuture<?> saving =
        CompletableFuture.runAsync(() -> IntStream.range(0, 300).parallel().forEach(i -> save("")));
    List<String> seen = new ArrayList<>();
    while (seen.size() < 300 && !saving.isCompletedExceptionally()) {
      seen.addAll(page(Format.PROTOBUF, "limit=7&offset=" + (before + seen.size())).ids());
    }
    assertThat(seen).isEqualTo(ids(before + 1, before + 300));
  }

  @Test
  void aPageEndsAtTheSameByteBudgetInEveryFormatAndNeverStalls() {
    long before = save("");
    List.of(1_200_000, 1_200_000, 1_200_000, 7_000_000, 1).forEach(size -> save("x".repeat(size)));
    for (Format format : Format.values()) {
      List<Integer> sizes = new ArrayList<>();
      for (Long offset = before; offset != null; ) {
        Page<Event> page = page(format, "limit=1000&offset=" + offset);
        sizes.add(page.items().size());
        offset = page.nextOffset();
      }
      assertThat(sizes).containsExactly(2, 1, 1, 1);
    }
  }

  @Test
  void pageOfShortStringsIsUnderGrpcLimitInFlatBuffers() {
    String json = "{\"level\":\"INFO\",\"tags\":[" + "\"a\",".repeat(899) + "\"a\"]}";
    assertPagesAreUnderGrpcLimit(Resource.WIDE, json, 320);
  }

  @Test
  void pageOfControlCharactersIsUnderGrpcLimitInJson() {
    String json = "{\"type\":\"t\",\"source\":\"s\",\"data\":\"" + "\\u0001".repeat(50_000) + "\"}";
    assertPagesAreUnderGrpcLimit(Resource.EVENTS, json, 20);
  }

  /** Also asserts that the pages hold every message, and end at the same ones in every format. */
  private void assertPagesAreUnderGrpcLimit(Resource<?> resource, String json, int count) {
    long last = 0;
    for (int i = 0; i < count; i++) {
      last =
          TestService.idOf(service.postJson(resource.path(), json).expect(201).header("Location"));
    }
    Set<List<List<String>>> paginations = new HashSet<>();
    for (Format format : Format.values()) {
      List<List<String>> pages = new ArrayList<>();
      for (Long offset = last - count; offset != null; ) {
        byte[] body =
            service
                .get(resource.path() + "?limit=1000&offset=" + offset, format)
                .expect(200)
                .body();
        assertThat(body.length).isLessThan(4 << 20);
        Page<?> page = resource.pageCodec(format, Contender.Kind.DIRECT).decode(body);
        pages.add(page.ids());
        offset = page.nextOffset();
      }
      assertThat(pages.stream().flatMap(List::stream)).isEqualTo(ids(last - count + 1, last));
      paginations.add(pages);
    }
    assertThat(paginations).hasSize(1);
  }
}
