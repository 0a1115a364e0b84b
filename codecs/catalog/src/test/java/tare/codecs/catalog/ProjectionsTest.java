package tare.codecs.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import tare.model.event.Event;
import tare.model.event.EventSamples;
import tare.model.recipe.Recipe;
import tare.model.recipe.RecipeSamples;
import tare.model.report.Department;
import tare.model.report.Document;
import tare.model.report.Report;
import tare.model.report.ReportSamples;
import tare.model.wide.Wide;

class ProjectionsTest {
  record Chain(String name, int weight, Chain next) {
    record Peek(String name, Chain.Peek next) {}
  }

  @Test
  void anIntCountsAList() {
    Recipe recipe = RecipeSamples.recipe(7, 0);
    assertThat(Projections.project(recipe, Recipe.Peek.class))
        .isEqualTo(new Recipe.Peek(recipe.name(), 7));
  }

  @Test
  void nestedRecordsAreProjectedInTurn() {
    Report report = ReportSamples.report(0);
    List<Document.Peek> docs =
        report.docs().stream()
            .map(doc ->
                new Document.Peek(new Department.Peek(doc.department().code()), doc.delivery()))
            .toList();
    assertThat(Projections.project(report, Report.Peek.class)).isEqualTo(new Report.Peek(docs));
  }

  @Test
  void aRecursiveProjectionEnds() {
    assertThat(Projections.project(new Chain("a", 1, new Chain("b", 2, null)), Chain.Peek.class))
        .isEqualTo(new Chain.Peek("a", new Chain.Peek("b", null)));
    assertThat(Projections.describe(Chain.Peek.class)).isEqualTo("name, next");
  }

  @Test
  void aMessageIsItsOwnProjection() {
    Event event = EventSamples.event(0);
    assertThat(Projections.project(event, Event.class)).isEqualTo(event);
    assertThat(Projections.describe(Event.class)).isEqualTo("the whole message");
  }

  @Test
  void aComponentThatTheMessageLacksIsNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Projections.project(EventSamples.event(0), Recipe.Peek.class))
        .withMessageEndingWith("Event has no component name");
  }

  @Test
  void describesTheBuiltInProjections() {
    assertThat(Projections.describe(Recipe.Peek.class)).isEqualTo("name, number of ingredients");
    assertThat(Projections.describe(Report.Peek.class))
        .isEqualTo("docs[].department.code, docs[].delivery");
    assertThat(Projections.describe(Event.Peek.class)).isEqualTo("type, time");
    assertThat(Projections.describe(Wide.Peek.class)).isEqualTo("id, revision");
  }
}
