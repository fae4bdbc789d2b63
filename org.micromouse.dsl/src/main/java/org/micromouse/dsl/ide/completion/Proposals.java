package org.micromouse.dsl.ide.completion;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.Keyword;
import org.micromouse.dsl.ide.Symbol;
import org.micromouse.dsl.ide.VisibleSymbols;
import org.micromouse.dsl.ide.text.KeywordDocs;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.ide.text.TextPart;
import org.micromouse.dsl.ide.text.TextStructure;
import org.micromouse.dsl.scoping.Namespace;
import org.micromouse.dsl.syntax.Token;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.motion.ContestRule;
import org.micromouse.runtime.motion.Quantity;
import org.micromouse.runtime.motion.Setting;

/** Turns the grammar elements that can follow into proposals, leaving out what makes no sense. */
final class Proposals {
  private static final Set<String> CONDITION_RULES =
      Set.of("Expression", "Conjunction", "Negation", "Unary");

  /** Between the conditions and the numbers that a comparison could begin with. */
  private static final int KEYWORD_RANK = 3;

  private final VisibleSymbols symbols;
  private final List<TextPart> path;
  private final List<Token> line;
  private final ExpectedValues wanted;
  private final Map<Proposal, Integer> ranks = new LinkedHashMap<>();

  Proposals(VisibleSymbols symbols, List<TextPart> path) {
    this.symbols = symbols;
    this.path = path;
    line = path.isEmpty() ? List.of() : path.get(path.size() - 1).tokens();
    boolean isInStrategy =
        !path.isEmpty()
            && path.get(0).keyword().equals("strategy")
            && line.size() > 0
            && !(path.size() > 1 && hasRule(path.get(path.size() - 2)));
    ExpectedValues inLine =
        ExpectedValues.after(
            line,
            word ->
                symbols
                    .find(Namespace.VALUE, word)
                    .filter(it -> it.style() == Style.CONTOUR)
                    .isPresent());
    wanted = isInStrategy && line.get(0).is("when") ? inLine.withoutStep() : inLine;
  }

  /** Whether the braces of a line are those of a {@code split}. */
  static boolean hasRule(TextPart owner) {
    return owner.tokens().stream().anyMatch(token -> token.is("split"));
  }

  /** Whether an element begins a declaration or a line of a block. */
  static boolean beginsPart(AbstractElement element) {
    return element instanceof Keyword keyword
        && TextStructure.beginsPart(keyword.getValue())
        && !ruleOf(element).equals("FigureBound");
  }

  List<Proposal> inOrder() {
    return ranks.keySet().stream().sorted(Comparator.comparing(ranks::get)).toList();
  }

  void addFor(AbstractElement element) {
    if (element instanceof Keyword keyword) {
      addKeyword(keyword);
    } else if (element instanceof Assignment assignment) {
      addAssignment(assignment);
    }
  }

  private void addAssignment(Assignment assignment) {
    String rule = ruleOf(assignment);
    if (rule.equals("TableKey")) {
      for (String key : TableKeys.missing(line)) {
        ranks.put(Proposal.word(key, Style.BUILTIN, ""), 0);
      }
    } else if (assignment.getTerminal() instanceof CrossReference reference) {
      addNames(Namespace.of((EClass) reference.getType().getClassifier()));
    } else if (rule.equals("Comparison") && assignment.getFeature().equals("operator")) {
      addIfCondition("is");
      addIfCondition("is not");
    } else if (assignment.getFeature().equals("outcome")) {
      for (Outcome outcome : Outcome.values()) {
        ranks.put(Proposal.word(outcome.word(), Style.BUILTIN, ""), 0);
      }
    } else if (rule.equals("NamedNumber") && assignment.getFeature().equals("name")) {
      boolean isContest = path.get(0).keyword().equals("contest");
      for (Quantity setting : isContest ? ContestRule.values() : Setting.values()) {
        String word = setting.word();
        ranks.put(new Proposal(word, word + " = ", Style.BUILTIN, setting.range(), "", ""), 0);
      }
    }
  }

  private void addNames(Namespace namespace) {
    List<Symbol> parameters =
        namespace == Namespace.VALUE && !line.isEmpty()
            ? symbols.parametersAt(line.get(0).start())
            : List.of();
    for (Symbol symbol : Iterables.concat(parameters, symbols.visible(namespace))) {
      int rank = namespace == Namespace.VALUE ? wanted.rank(symbol) : 0;
      if (rank >= 0 && !isBeingDeclared(symbol)) {
        ranks.put(Proposal.of(symbol), rank);
      }
    }
  }

  private boolean isBeingDeclared(Symbol symbol) {
    List<Token> head = path.isEmpty() ? List.of() : path.get(0).tokens();
    return head.size() > 1
        && head.get(1).is(symbol.name())
        && symbol.code().startsWith(head.get(0).text());
  }

  private void addKeyword(Keyword keyword) {
    String word = keyword.getValue();
    String rule = ruleOf(keyword);
    if (!isWord(keyword) || (word.equals("around") && !line.get(line.size() - 1).is("quadrant"))) {
      return;
    }
    if (CONDITION_RULES.contains(rule)) {
      addIfCondition(word);
      return;
    }
    if (word.equals("in") && rule.equals("StrategyDeclaration")) {
      ranks.put(Proposal.word(word, Style.KEYWORD, "Names the strategy's contest."), KEYWORD_RANK);
      return;
    }
    List<Proposal> templates = Templates.beginningWith(word, rule);
    if (templates.isEmpty() || word.equals("prefer")) {
      ranks.put(Proposal.word(phrase(keyword), Style.KEYWORD, KeywordDocs.of(word)), KEYWORD_RANK);
    }
    templates.forEach(template -> ranks.put(template, KEYWORD_RANK));
  }

  private void addIfCondition(String word) {
    if (wanted.isCondition()) {
      ranks.put(Proposal.word(word, Style.KEYWORD, KeywordDocs.of(word)), KEYWORD_RANK);
    }
  }

  /** A keyword with those that must follow it, such as {@code complete dead ends}. */
  private static String phrase(Keyword first) {
    List<String> words = new ArrayList<>(List.of(first.getValue()));
    if (first.eContainer() instanceof Group group) {
      List<AbstractElement> elements = group.getElements();
      for (AbstractElement next : elements.subList(elements.indexOf(first) + 1, elements.size())) {
        if (!(next instanceof Keyword keyword)
            || !isWord(keyword)
            || next.getCardinality() != null) {
          break;
        }
        words.add(keyword.getValue());
      }
    }
    return String.join(" ", words);
  }

  private static boolean isWord(Keyword keyword) {
    return Character.isLetter(keyword.getValue().charAt(0));
  }

  /** Xtext adds a call of the first rule that belongs to no rule. */
  private static String ruleOf(AbstractElement element) {
    return element.eContainer() == null ? "" : GrammarUtil.containingRule(element).getName();
  }
}
