package tare.captures.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathRedactorTest {
  private final PathRedactor redactor = PathRedactor.of(List.of());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/",
        "*",
        "/api/v1/orders/search",
        "/api/v2.1/recipes/",
        "/users/search",
        "/api/books/recommended",
        "/cars/rentals/cancellations",
        "/repos/collaborators",
        "/actuator/loggers",
        "/apis/batch/v1/cronjobs",
        "/wp-json/wp/v2/posts",
        "/auth/2fa/verify",
        "/oauth2/authorize",
        "/static/jquery.min.js",
        "/.well-known/openid-configuration",
        "/apps/v1beta1/namespaces",
        "/documents:batchGet",
        "/tare.codecs.catalog.recipe.flat.RecipeService/GetPage",
        "/grpc.health.v1.Health/Check",
        "/shop.UserAPI/GetByID"
      })
  void showsListedRoutes(String path) {
    assertThat(redactor.redact(path)).isEqualTo(path);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /patients/JohnSmith/records                     | /patients/{id}/records
          /customers/ann.lee                              | /customers/{id}
          /verify/kXqPz                                   | /verify/{id}
          /accessToken/kqzeumwpalodhirv                   | /accessToken/{id}
          /users;v=1/jsmith                               | /users/{id}
          /user/by-name/erin                              | /user/by-name/{id}
          /users/42                                       | /users/{id}
          /users/mark/bill/grant                          | /users/{id}/{id}/{id}
          /users/min.song/MinSong/min/song                | /users/{id}/{id}/{id}/{id}
          /patients/Banks/Day/Small/Weeks                 | /patients/{id}/{id}/{id}/{id}
          /files/erin-invoice.pdf                         | /files/{id}
          /orders/42:cancel/erin:hunter2                  | /orders/{id}:cancel/{id}
          /orders/17/notes?key=hunter2#top                | /orders/{id}/notes
          /orders;jsessionid=hunter2/recent               | /orders/recent
          http://ann:hunter2@example.test/orders?x        | /orders
          http://example.test?token=a/b                   | /
          example.test:443                                | {id}
          /mail/ann@example.test/ann%40example.test       | /mail/{id}/{id}
          /hosts/192.0.2.7/2001:db8::1/db.corp.internal   | /hosts/{id}/{id}/{id}
          /größe/<script>                                 | /{id}/{id}
          """)
  void hidesUnlistedSegments(String target, String expected) {
    assertThat(redactor.redact(target)).isEqualTo(expected);
  }

  @Property(seed = "4", tries = 2000)
  void hidesRandomTokens(@ForAll @AlphaChars @StringLength(min = 5, max = 24) String token) {
    assertThat(redactor.redact("/verify/" + token)).isEqualTo("/verify/{id}");
  }

  @Test
  void showsTheUsersWordsAloneAndInCompounds() {
    assertThat(PathRedactor.of(List.of("Soup", "n1-n2")).redact("/SoupService/soup/n1-n2/stew"))
        .isEqualTo("/SoupService/soup/n1-n2/{id}");
  }

  @Test
  void rejectsAUserWordThatIsNoSegment() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PathRedactor.of(List.of("/soups/hot")))
        .withMessageContaining("\"/soups/hot\"");
  }

  @Test
  void showingAllStillRemovesTheQueryAndEscapesControlCharacters() {
    assertThat(PathRedactor.createShowingAll().redact("/users;sid=1/erin/42/\033[2J?key=hunter2"))
        .isEqualTo("/users/erin/42/%1B[2J");
  }
}
