package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.LatestJob;

class LatestJobTest extends InWorkbench {
  @Test
  void workThatIsDoneButCancelledIsNotShown() {
    var shown = new ArrayList<String>();
    var owner = Ui.get(() -> new Shell(Ui.display()));
    Ui.run(
        () -> {
          var latest = new LatestJob<String>("Working", owner, shown::add);
          var running = new CompletableFuture<Job>();
          latest.start(
              monitor -> {
                running.complete(Job.getJobManager().currentJob());
                return "outdated";
              },
              shown::add);
          var job = running.get();
          // A join would let the result through before the cancellation.
          while (job.getResult() == null) {
            Thread.sleep(5);
          }
          latest.cancel();
        });
    Ui.run(owner::dispose);
    assertThat(shown).isEmpty();
  }
}
