package tare.service.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import tare.api.Resource;
import tare.codecs.catalog.Catalog;
import tare.codecs.catalog.Contender;
import tare.codecs.catalog.Format;
import tare.codecs.catalog.Workload;
import tare.codecs.runtime.Codec;
import tare.model.recipe.Ingredient;
import tare.model.recipe.IngredientUsed;
import tare.model.recipe.Recipe;
import tare.model.recipe.Unit;
import tare.model.report.Report;

class RulesTest {
  private static <T> FaultList check(Class<T> type, T message) {
    FaultList faults = new FaultList();
    Rules.of(type).check(message, faults);
    return faults;
  }

  private static <T> boolean allValid(Workload<T> workload) {
    return workload.samples().stream()
        .allMatch(sample -> check(workload.family().type(), sample).isEmpty());
  }

  @Test
  void everySampleIsValid() {
    assertThat(Catalog.workloads()).allMatch(RulesTest::allValid);
  }

  @Test
  void noBreakSpacesAreBlankToo() {
    assertThat(check(Recipe.class, new Recipe("\u00a0 \t\u202f", "", List.of())).byField())
        .containsOnlyKeys("name");
    assertThat(check(Recipe.class, new Recipe("\u00a0a", "", List.of())).byField()).isEmpty();
  }

  @Test
  void aReportHasTheSameFaultsWholeAndProjected() {
    Codec<Report> json = Resource.REPORTS.codec(Format.JSON, Contender.Kind.DIRECT);
    byte[] body =
        """
        {"docs":[{"department":{"employee":{}},"price":{},"owner":{},"data":{"transaction":{}},
                  "delivery":{"address":{}}}]}\
        """
            .getBytes(StandardCharsets.UTF_8);
    FaultList projected = new FaultList();
    new ReportRules().checkProjection(json.peek(body), projected);
    assertThat(check(Report.class, json.decode(body)).byField())
        .isEqualTo(projected.byField())
        .containsOnlyKeys(
            "docs[0].department.code",
            "docs[0].delivery.company",
            "docs[0].delivery.address.code",
            "docs[0].delivery.address.country",
            "docs[0].delivery.address.street",
            "docs[0].delivery.address.apartment");
  }

  @Test
  void faultsPastAThousandAreCounted() {
    var negative = new IngredientUsed(new Ingredient("Leek", ""), -1, Unit.CUP);
    FaultList faults =
        check(Recipe.class, new Recipe("Soup", "", Collections.nCopies(1500, negative)));
    assertThat(faults.byField())
        .hasSize(1001)
        .containsEntry("ingredients[999].quantity", "must be above 0")
        .containsEntry("(more)", "500 more fields are at fault");
    assertThat(faults.toProblem())
        .hasMessageEndingWith("ingredients[4].quantity: must be above 0; and 1495 more");
  }
}
