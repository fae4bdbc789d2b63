package org.micromouse.dsl.ide.completion;

import java.util.List;
import org.micromouse.dsl.ide.text.KeywordDocs;
import org.micromouse.dsl.ide.text.Style;

/** Whole constructs, offered where their first keyword can stand. */
final class Templates {
  /** Its fields are in angle brackets, and it is written for the named rule of the grammar. */
  private record Template(String grammarRule, String label, String text) {}

  private static final List<Template> ALL =
      List.of(
          new Template("Import", "import", "import \"<common.mouse>\""),
          new Template(
              "MazeDeclaration",
              "maze",
              """
              maze {
                size <16> by <16>
                start (<0>, <0>) heading <north>
                goal (<7>, <7>) to (<8>, <8>)
              }"""),
          new Template("MazeSetting", "size", "size <16> by <16>"),
          new Template("ConstantDeclaration", "const", "const <name> = <1>"),
          new Template("LetDeclaration", "let", "let <name> = <proved>"),
          new Template("ContestDeclaration", "contest", "contest <name> like <ukmars> {\n  $0\n}"),
          new Template("RegionDeclaration", "region", "region <name> = (<0>, <0>) to (<3>, <3>)"),
          new Template("ContourDeclaration", "contour", "contour <toGoal> = flood to <goal>"),
          new Template("RobotDeclaration", "robot", "robot <name> like <middling> {\n  $0\n}"),
          new Template("RuleDeclaration", "rule", "rule <name> = <rightHand>"),
          new Template("RuleStep", "prefer … any", "prefer <unvisited>, any"),
          new Template(
              "RuleStep",
              "split { when … }",
              """
              split {
                when <at start> -> <rightHand>
                otherwise     -> <leftHand>
              }"""),
          new Template(
              "TableStep",
              "split by heading",
              """
              split by heading {
                north -> <frontRight>
                east  -> <frontRight>
                south -> <frontRight>
                west  -> <frontRight>
              }"""),
          new Template(
              "TableStep",
              "split by quadrant",
              """
              split by quadrant {
                southwest -> <frontRight>
                southeast -> <frontRight>
                northwest -> <frontRight>
                northeast -> <frontRight>
              }"""),
          new Template(
              "TableStep",
              "split by quadrant, heading",
              """
              split by quadrant, heading {
                             north,      east,       south,      west
                southwest -> <frontRight>, <frontLeft>,  <leftHand>,   <rightHand>
                southeast -> <frontLeft>,  <leftHand>,   <rightHand>,  <frontRight>
                northwest -> <rightHand>,  <frontRight>, <frontLeft>,  <leftHand>
                northeast -> <leftHand>,   <rightHand>,  <frontRight>, <frontLeft>
              }"""),
          new Template("SplitBranch", "when", "when <at start> -> <rightHand>"),
          new Template("SplitBranch", "otherwise", "otherwise -> <rightHand>"),
          new Template(
              "StrategyDeclaration",
              "strategy",
              """
              strategy <Name> {
                explore by <rightHand> until <at goal>
                go to start
                sprint to goal$0
              }"""),
          new Template("Statement", "search by … until", "search by <rightHand> until <at goal>"),
          new Template("Statement", "explore by … until", "explore by <rightHand> until <at goal>"),
          new Template("Statement", "go to", "go to <start>"),
          new Template("Statement", "sprint to", "sprint to <goal>"),
          new Template("Statement", "repeat … times", "repeat <2> times {\n  $0\n}"),
          new Template("Statement", "repeat until", "repeat until <proved> {\n  $0\n}"),
          new Template("WhenStatement", "when", "when <not proved> {\n  $0\n}"),
          new Template("OtherwiseBlock", "otherwise", "otherwise {\n  $0\n}"),
          new Template("TestDeclaration", "test", "test \"<title>\" {\n  $0\n}"),
          new Template(
              "RuleExpectation",
              "rule … chooses",
              "rule <rightHand> at (<0>, <1>) heading <north> offered <front, right> chooses <right>"),
          new Template(
              "RunExpectation",
              "strategy … ends",
              "strategy <Name> on \"<maze.txt>\" ends <finished>"));

  private Templates() {}

  static List<Proposal> beginningWith(String keyword, String grammarRule) {
    return ALL.stream()
        .filter(each -> each.grammarRule.equals(grammarRule) && each.text.startsWith(keyword + " "))
        .map(each -> proposal(each.label, Snippet.template(each.text), keyword))
        .toList();
  }

  private static Proposal proposal(String label, String template, String keyword) {
    String preview = Snippet.expand(template, "\n").text();
    return new Proposal(
        label, template, Style.KEYWORD, "template", preview, KeywordDocs.of(keyword));
  }
}
