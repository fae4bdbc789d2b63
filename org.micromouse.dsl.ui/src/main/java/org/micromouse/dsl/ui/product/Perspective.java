package org.micromouse.dsl.ui.product;

import java.util.List;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.wizards.newresource.BasicNewFolderResourceWizard;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.help.ManualView;
import org.micromouse.dsl.ui.help.WelcomeView;
import org.micromouse.dsl.ui.league.LeagueView;
import org.micromouse.dsl.ui.run.MazeView;
import org.micromouse.dsl.ui.run.RobotView;
import org.micromouse.dsl.ui.run.SideBySideView;
import org.micromouse.dsl.ui.run.StepsView;
import org.micromouse.dsl.ui.table.DecisionsView;
import org.micromouse.dsl.ui.table.ResultsView;
import org.micromouse.dsl.ui.table.TestsView;
import org.micromouse.dsl.ui.wizard.NewMazeWizard;
import org.micromouse.dsl.ui.wizard.NewProjectWizard;
import org.micromouse.dsl.ui.wizard.NewStrategyWizard;

/** Files on the left, the editor above its problems and results, and the maze on the right. */
public final class Perspective implements IPerspectiveFactory {
  @Override
  public void createInitialLayout(IPageLayout layout) {
    layout.addActionSet(Plugin.ID + ".actions");
    layout.addActionSet("org.eclipse.search.searchActionSet");
    String editors = layout.getEditorArea();
    layout
        .createFolder("files", IPageLayout.LEFT, 0.15f, editors)
        .addView(IPageLayout.ID_PROJECT_EXPLORER);
    layout
        .createFolder("outline", IPageLayout.BOTTOM, 0.68f, "files")
        .addView(IPageLayout.ID_OUTLINE);
    IFolderLayout right = layout.createFolder("maze", IPageLayout.RIGHT, 0.55f, editors);
    right.addView(MazeView.ID);
    List.of(ManualView.ID, LeagueView.ID, SideBySideView.ID, RobotView.ID)
        .forEach(right::addPlaceholder);
    IFolderLayout below = layout.createFolder("below", IPageLayout.BOTTOM, 0.62f, editors);
    List<String> tables =
        List.of(WelcomeView.ID, ProblemsView.ID, DecisionsView.ID, TestsView.ID, ResultsView.ID);
    tables.forEach(below::addView);
    tables.forEach(layout::addShowViewShortcut);
    below.addPlaceholder(IPageLayout.ID_PROBLEM_VIEW);
    below.addPlaceholder("org.eclipse.search.ui.views.SearchView");
    List.of(
            MazeView.ID,
            LeagueView.ID,
            ManualView.ID,
            StepsView.ID,
            IPageLayout.ID_PROJECT_EXPLORER,
            IPageLayout.ID_OUTLINE)
        .forEach(layout::addShowViewShortcut);
    List.of(
            NewProjectWizard.ID,
            NewStrategyWizard.ID,
            NewMazeWizard.ID,
            BasicNewFolderResourceWizard.WIZARD_ID)
        .forEach(layout::addNewWizardShortcut);
  }
}
