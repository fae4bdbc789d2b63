package org.micromouse.dsl.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.eclipse.xtext.util.CancelIndicator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.testing.Programs;

class ImportsTest {
  @TempDir Path folder;

  @Test
  void ownNamesWinOverImportsAndThoseOverTheLibrary() throws IOException {
    write("common.mouse", "rule rightHand = random  rule leftHand = random");
    var plan =
        Programs.plan(
            write(
                "main.mouse",
                "import \"common.mouse\"  rule leftHand = lowest turn  rule mine = leftHand then rightHand then frontLeft"));
    var files =
        ((Step.Chain) plan.rule("mine").body())
            .steps().stream()
                .map(
                    step ->
                        plan.rule(((Step.Call) step).ruleId())
                            .origin()
                            .file()
                            .getFileName()
                            .toString());
    assertThat(files).containsExactly("main.mouse", "common.mouse", "standard-library.mouse");
  }

  @Test
  void aLibraryRuleKeepsUsingTheLibrarysRules() {
    var plan = Programs.plan("rule frontRight = random  rule mine = centre");
    var last = (Step.Call) ((Step.Chain) plan.rule("centre").body()).steps().get(1);
    assertThat(last.ruleId()).isEqualTo("frontRight2");
    assertThat(plan.rule("frontRight2").origin().isInLibrary()).isTrue();
    assertThat(plan.rule("frontRight").body()).isInstanceOf(Step.Random.class);
  }

  @Test
  void importsAreRelativeToTheirFileAndNotPassedOn() throws IOException {
    var base = write("共用 规则/base.mouse", "rule deep = random");
    var middle = write("共用 规则/middle.mouse", "import \"base.mouse\"  rule near = deep");
    var analysis =
        analyse(write("main.mouse", "import \"共用 规则\\middle.mouse\"  rule mine = near then deep"));
    assertThat(analysis.imports()).containsExactly(middle, base);
    assertThat(analysis.diagnostics())
        .extracting(Diagnostic::message)
        .containsExactly("there is no rule called `deep`");
  }

  @Test
  void aFileReachedTwiceIsNeitherACircleNorAmbiguous() throws IOException {
    write("base.mouse", "rule deep = random");
    write("left.mouse", "import \"./base.mouse\"  rule near = deep");
    var main =
        write(
            "main.mouse",
            "import \"left.mouse\" import \"base.mouse\" import \"sub/../base.mouse\" rule mine = near then deep");
    assertThat(Programs.plan(main).rules()).containsOnlyKeys("deep", "near", "mine");
  }

  @Test
  void onlyTheMainFilesMazeAndStrategiesCount() throws IOException {
    write(
        "other.mouse",
        "maze { size 4 by 4 }  strategy Theirs { explore by rightHand until at goal }");
    var plan =
        Programs.plan(
            write(
                "main.mouse",
                "import \"other.mouse\" test \"t\" { strategy Theirs on \"m.txt\" ends finished }"));
    assertThat(plan.arena()).isEqualTo(Arena.UNDECLARED);
    assertThat(plan.ownStrategies()).isEmpty();
    assertThat(plan.strategies()).extracting(StrategyPlan::name).containsExactly("Theirs");
  }

  @Test
  void anUnsavedBufferStandsInForAnImport() throws IOException {
    var common = write("common.mouse", "rule old = random");
    var main = write("main.mouse", "import \"common.mouse\"  rule mine = fresh");
    var sources = Sources.DISK.with(common, "rule fresh = random");
    assertThat(
            Frontend.instance()
                .analyse(main, sources, Depth.NAMES, CancelIndicator.NullImpl)
                .diagnostics())
        .isEmpty();
  }

  @Test
  void aFileThatImportsItselfIsACircle() throws IOException {
    assertThat(analyse(write("main.mouse", "import \"main.mouse\"")).diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly(Code.CYCLE);
  }

  @Test
  void theFirstByteThatIsNotUtf8IsPlacedInAFileAndInAnImport() throws IOException {
    var latin = write("latin.mouse", "\ufeff// 右手\r\nrule a = random\r\n// 手 caf");
    Files.write(latin, new byte[] {(byte) 0xe9, '\n', (byte) 0xff}, StandardOpenOption.APPEND);
    assertThat(Programs.messages(analyse(latin))).startsWith(latin + ":3:9: error: cannot read");
    assertThat(Programs.messages(analyse(write("main.mouse", "import \"latin.mouse\""))))
        .contains("main.mouse:1:8: error", "latin.mouse: its line 3 is not UTF-8");
  }

  private static Analysis analyse(Path file) {
    return Frontend.instance().analyse(file, Depth.NAMES);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
