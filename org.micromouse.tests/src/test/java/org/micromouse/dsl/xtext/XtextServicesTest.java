package org.micromouse.dsl.xtext;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.generator.GeneratorContext;
import org.eclipse.xtext.generator.GeneratorDelegate;
import org.eclipse.xtext.generator.InMemoryFileSystemAccess;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.IResourceDescriptions;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.service.OperationCanceledError;
import org.eclipse.xtext.testing.util.ParseHelper;
import org.eclipse.xtext.testing.validation.ValidationTestHelper;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.eclipse.xtext.workspace.FileProjectConfig;
import org.eclipse.xtext.workspace.ProjectConfigAdapter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.ide.EditorLanguage;
import org.micromouse.dsl.model.ModelPackage;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.testing.Programs;
import org.micromouse.testing.RandomStrategies;

/** Xtext's own ways into a language give our diagnostics and our code. */
class XtextServicesTest {
  private static final String LOOPS = "strategy S { search by rightHand until at goal }";

  private final ValidationTestHelper helper = EditorLanguage.get(ValidationTestHelper.class);
  private final IResourceValidator validator = EditorLanguage.get(IResourceValidator.class);
  private final ResourceSet resources = EditorLanguage.get(XtextResourceSet.class);

  @TempDir Path folder;

  @Test
  void theTestHelperFindsAnIssueByItsCodePartAndPlace() throws Exception {
    var file = parse("rule mine = prefer lefft, any");

    helper.assertError(
        file, ModelPackage.Literals.NAME_EXPRESSION, "unknown-name", 19, 5, "`left`");
    assertThat(helper.validate(file))
        .singleElement()
        .asString()
        .contains(":1:20: error: ", "[unknown-name]");
    helper.assertWarning(parse(LOOPS), ModelPackage.Literals.SEARCH_STATEMENT, "fails-on-maze");
    helper.assertNoIssues(parse("strategy S { explore by rightHand until at goal }"));
    helper.assertNoIssues(parse(""));
  }

  @Test
  void damagedFilesGetOurDiagnosticsAndNoOthers() throws Exception {
    var random = new Random(1);
    for (int seed = 0; seed < 40; seed++) {
      var text = new StringBuilder(new RandomStrategies(seed).withGaps().program());
      int from = random.nextInt(text.length());
      text.delete(from, from + seed % 4 * 3);
      var expected =
          Programs.analyse(text.toString(), Depth.EXACT).diagnostics().stream()
              .map(
                  found ->
                      List.of(
                          found.code().id(),
                          found.origin().offset(),
                          found.fullText().replace(Programs.FILE.toString(), "__synthetic0.mouse")))
              .toList();

      var issues =
          validator.validate(parse(text.toString()).eResource(), CheckMode.NORMAL_AND_FAST, null);

      assertThat(
              issues.stream()
                  .map(issue -> List.of(issue.getCode(), issue.getOffset(), issue.getMessage())))
          .isEqualTo(expected);
    }
  }

  @Test
  void theCheckModeChoosesHowFarToCheck() throws Exception {
    var stuck = parse("strategy S { search by prefer left until at goal }").eResource();

    assertThat(codes(stuck, CheckMode.FAST_ONLY)).isEmpty();
    assertThat(codes(stuck, CheckMode.NORMAL_AND_FAST)).containsExactly("no-way");
    assertThat(codes(parse(LOOPS).eResource(), CheckMode.NORMAL_AND_FAST)).isEmpty();
    assertThatThrownBy(
            () -> validator.validate(parse(LOOPS).eResource(), CheckMode.ALL, () -> true))
        .isInstanceOf(OperationCanceledError.class);
  }

  @Test
  void anImportComesFromTheResourceSetAndElseFromTheDisk() throws Exception {
    var library = Files.writeString(folder.resolve("lib.mouse"), "rule saved = rightHand");
    var main = load("main.mouse", "import \"lib.mouse\" rule mine = saved");
    assertThat(codes(main, CheckMode.ALL)).isEmpty();

    EditorLanguage.get(ParseHelper.class)
        .parse("rule unsaved = rightHand", uri(library), resources);
    assertThat(codes(main, CheckMode.ALL)).containsExactly("unknown-name");
  }

  @Test
  void aFileThatCannotBeParsedSafelyGetsItsReason() throws Exception {
    var gbk = Files.writeString(folder.resolve("gbk.mouse"), "\n// 右手", Charset.forName("GBK"));

    assertThat(helper.validate(resources.getResource(uri(gbk), true)))
        .extracting(Issue::getCode, Issue::getLineNumber)
        .containsExactly(tuple("unreadable", 2));
    assertThat(codes(load("deep.mouse", "const c = " + "(".repeat(100_000)), CheckMode.ALL))
        .containsExactly("limit");
  }

  @Test
  void theGeneratorWritesAClassForEachStrategyAndNothingAfterAnError() throws Exception {
    var files =
        generate(
            load("a.mouse", LOOPS + " strategy T { explore by centre until at goal }"),
            load("b.mouse", "strategy U { search by prefer left until at goal }"));

    assertThat(files).containsOnlyKeys("DEFAULT_OUTPUTS.java", "DEFAULT_OUTPUTT.java");
    assertThat(files.get("DEFAULT_OUTPUTT.java")).contains("public final class T extends Strategy");
  }

  @Test
  void twoStrategiesMayNotWriteOneFile() {
    assertThatThrownBy(() -> generate(load("a.mouse", LOOPS), load("b.mouse", LOOPS)))
        .hasMessageContainingAll("a.mouse and ", "b.mouse both give S.java");
  }

  @Test
  void aFolderMustMakeAPackage() throws Exception {
    var project = new FileProjectConfig(folder.toFile());
    project.addSourceFolder("src");
    ProjectConfigAdapter.install(resources, project);

    assertThat(generate(load("src/my/robot/a.mouse", LOOPS)))
        .containsOnlyKeys("DEFAULT_OUTPUTmy/robot/S.java");
    assertThatThrownBy(() -> generate(load("src/my-robot/a.mouse", LOOPS)))
        .hasMessageContaining("'my-robot'");
  }

  @Test
  void anIncrementalBuildReturnsToAFileWhoseImportHasChanged() throws Exception {
    var manager = EditorLanguage.get(IResourceDescription.Manager.class);
    var library = manager.getResourceDescription(load("lib.mouse", "rule mine = rightHand"));
    var main = manager.getResourceDescription(load("main.mouse", "import \"lib.mouse\""));

    assertThat(
            manager.isAffected(
                List.of(manager.createDelta(null, library)),
                main,
                new IResourceDescriptions.NullImpl()))
        .isTrue();
  }

  private static MouseFile parse(String text) throws Exception {
    return (MouseFile) EditorLanguage.get(ParseHelper.class).parse(text);
  }

  private Resource load(String name, String text) throws Exception {
    Files.createDirectories(folder.resolve(name).getParent());
    return resources.getResource(uri(Files.writeString(folder.resolve(name), text)), true);
  }

  private static URI uri(Path file) {
    return URI.createFileURI(file.toString());
  }

  private List<String> codes(Resource resource, CheckMode mode) {
    return validator.validate(resource, mode, CancelIndicator.NullImpl).stream()
        .map(Issue::getCode)
        .toList();
  }

  private static Map<String, CharSequence> generate(Resource... sources) {
    var output = new InMemoryFileSystemAccess();
    var build = new GeneratorContext();
    for (var source : sources) {
      EditorLanguage.get(GeneratorDelegate.class).generate(source, output, build);
    }
    return output.getTextFiles();
  }
}
