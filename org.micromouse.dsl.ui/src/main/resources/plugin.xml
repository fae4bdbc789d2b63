<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>

  <!-- The product that "mouse ide" starts -->

  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Micromouse" application="org.eclipse.ui.ide.workbench">
      <property name="appName" value="Micromouse"/>
      <property name="aboutText" value="Micromouse&#10;&#10;Version ${project.version}&#10;&#10;Write a search strategy, prove that it solves every maze, watch it run and take its code to a robot.&#10;&#10;Free under the MIT License. Built on the Eclipse Platform, Xtext and EMF."/>
      <property name="aboutImage" value="icons/about.png"/>
      <property name="windowImages"
          value="icons/product-16.png,icons/product-32.png,icons/product-48.png,icons/product-256.png"/>
      <property name="preferenceCustomization" value="product.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="org.micromouse.dsl.ui.product.FirstStart"/>
    <startup class="org.micromouse.dsl.ui.product.ThemeGuard"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.micromouse.dsl.ui.perspective" name="Micromouse" icon="icons/mouse.png"
        class="org.micromouse.dsl.ui.product.Perspective"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.micromouse.dsl.ui.perspective"
        editorOnboardingText="Open a strategy or a maze, or make a new one."
        editorOnboardingImage="icons/product-48.png">
      <editorOnboardingCommand id="org.eclipse.ui.navigate.openResource"/>
      <editorOnboardingCommand id="org.eclipse.ui.newWizard"/>
    </perspectiveExtension>
  </extension>

  <!-- Strategy files and their problems -->

  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.micromouse.dsl.ui.strategy" name="Micromouse Strategy" file-extensions="mouse"
        base-type="org.eclipse.core.runtime.text" default-charset="UTF-8" priority="high"/>
  </extension>
  <extension id="org.micromouse.dsl.ui.problem" name="Micromouse Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <attribute name="code"/>
    <persistent value="true"/>
  </extension>

  <extension id="org.micromouse.dsl.ui.outputProblem" name="Micromouse Output" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
  <extension id="org.micromouse.dsl.ui.testFailure" name="Micromouse Test" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator class="org.micromouse.dsl.ui.run.FailureResolutions"
        markerType="org.micromouse.dsl.ui.problem"/>
    <markerResolutionGenerator class="org.micromouse.dsl.ui.run.FailureResolutions"
        markerType="org.micromouse.dsl.ui.testFailure"/>
  </extension>

  <!-- Projects and the builder -->

  <extension id="org.micromouse.dsl.ui.nature" name="Micromouse" point="org.eclipse.core.resources.natures">
    <runtime><run class="org.micromouse.dsl.ui.builder.MouseNature"/></runtime>
    <builder id="org.micromouse.dsl.ui.builder"/>
  </extension>
  <extension id="org.micromouse.dsl.ui.builder" name="Micromouse Builder" point="org.eclipse.core.resources.builders">
    <builder hasNature="true" callOnEmptyDelta="true"><run class="org.micromouse.dsl.ui.builder.StrategyBuilder"/></builder>
  </extension>
  <extension point="org.eclipse.ui.ide.projectConfigurators">
    <projectConfigurator class="org.micromouse.dsl.ui.builder.FolderImport" label="Micromouse project"/>
  </extension>
  <extension point="org.eclipse.ui.propertyPages">
    <page id="org.micromouse.dsl.ui.settings" name="Micromouse" class="org.micromouse.dsl.ui.builder.BuildSettingsPage">
      <enabledWhen>
        <adapt type="org.eclipse.core.resources.IProject"><test property="org.eclipse.core.resources.open"/></adapt>
      </enabledWhen>
    </page>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <category id="org.micromouse" name="Micromouse"/>
    <wizard id="org.micromouse.dsl.ui.newProject" name="Micromouse Project" icon="icons/new-project.png" project="true"
        category="org.micromouse" class="org.micromouse.dsl.ui.wizard.NewProjectWizard"/>
    <wizard id="org.micromouse.dsl.ui.newStrategy" name="Strategy" icon="icons/new-strategy.png"
        category="org.micromouse" class="org.micromouse.dsl.ui.wizard.NewStrategyWizard"/>
    <wizard id="org.micromouse.dsl.ui.newMaze" name="Maze" icon="icons/new-maze.png"
        category="org.micromouse" class="org.micromouse.dsl.ui.wizard.NewMazeWizard"/>
  </extension>
  <extension point="org.eclipse.ui.exportWizards">
    <category id="org.micromouse" name="Micromouse"/>
    <wizard id="org.micromouse.dsl.ui.export" name="Export to a Robot" icon="icons/robot.png"
        category="org.micromouse" class="org.micromouse.dsl.ui.robot.ExportWizard"/>
  </extension>
  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <commonWizard wizardId="org.micromouse.dsl.ui.newStrategy" type="new" menuGroupId="org.micromouse">
      <enablement><reference definitionId="org.micromouse.dsl.ui.inOwnProject"/></enablement>
    </commonWizard>
    <commonWizard wizardId="org.micromouse.dsl.ui.newMaze" type="new" menuGroupId="org.micromouse">
      <enablement><reference definitionId="org.micromouse.dsl.ui.inOwnProject"/></enablement>
    </commonWizard>
  </extension>

  <!-- Mazes -->

  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.micromouse.dsl.ui.mazeFile" name="Micromouse Maze" file-extensions="txt,maze,map,num,maz,c,dat,mousemap"
        base-type="org.eclipse.core.runtime.text" describer="org.micromouse.dsl.ui.maze.MazeDescriber"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.micromouse.dsl.ui.flightLog" name="Robot View" icon="icons/robot.png" extensions="mouselog"
        default="true" launcher="org.micromouse.dsl.ui.run.RobotView$LogLauncher"/>
    <editor id="org.micromouse.dsl.ui.mazeEditor" name="Maze Editor" icon="icons/maze.png"
        class="org.micromouse.dsl.ui.maze.MazeEditor">
      <contentTypeBinding contentTypeId="org.micromouse.dsl.ui.mazeFile"/>
    </editor>
  </extension>

  <!-- Views, and the marks that the maze view sets in the editor -->

  <extension point="org.eclipse.ui.views">
    <category id="org.micromouse" name="Micromouse"/>
    <view id="org.micromouse.dsl.ui.maze" name="Maze" icon="icons/maze-view.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.run.MazeView"/>
    <view id="org.micromouse.dsl.ui.decisions" name="Decisions" icon="icons/decisions.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.table.DecisionsView"/>
    <view id="org.micromouse.dsl.ui.tests" name="Tests" icon="icons/tests.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.table.TestsView"/>
    <view id="org.micromouse.dsl.ui.results" name="Results" icon="icons/results.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.table.ResultsView"/>
    <view id="org.micromouse.dsl.ui.league" name="League" icon="icons/league.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.league.LeagueView"/>
    <view id="org.micromouse.dsl.ui.sideBySide" name="Side by Side" icon="icons/side-by-side.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.run.SideBySideView"/>
    <view id="org.micromouse.dsl.ui.robot" name="Robot" icon="icons/robot.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.run.RobotView"/>
    <view id="org.micromouse.dsl.ui.steps" name="Steps" icon="icons/steps.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.run.StepsView"/>
    <view id="org.micromouse.dsl.ui.problems" name="Problems" icon="icons/problems.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.product.ProblemsView"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerSupport">
    <markerField id="org.micromouse.dsl.ui.place" name="Place" class="org.micromouse.dsl.ui.product.ProblemsView$Place"/>
    <markerContentGenerator id="org.micromouse.dsl.ui.problems" name="Micromouse Problems">
      <markerFieldReference id="org.eclipse.ui.ide.severityAndDescriptionField"/>
      <markerFieldReference id="org.micromouse.dsl.ui.place"/>
      <markerTypeReference id="org.eclipse.core.resources.problemmarker"/>
    </markerContentGenerator>
  </extension>
  <extension id="org.micromouse.dsl.ui.breakpoint" name="Micromouse Breakpoint" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="org.micromouse.dsl.ui.phase"/>
    <type name="org.micromouse.dsl.ui.decider"/>
    <type name="org.micromouse.dsl.ui.breakpoint" markerType="org.micromouse.dsl.ui.breakpoint"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="org.micromouse.dsl.ui.phase" label="Micromouse Phase" icon="icons/play.png"
        colorPreferenceKey="micromousePhaseColor" colorPreferenceValue="46,163,90" presentationLayer="1"
        textPreferenceKey="micromousePhaseInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="micromousePhaseInOverview" overviewRulerPreferenceValue="false"
        verticalRulerPreferenceKey="micromousePhaseInRuler" verticalRulerPreferenceValue="true"/>
    <specification annotationType="org.micromouse.dsl.ui.decider" label="Micromouse Deciding Rule" icon="icons/mouse.png"
        colorPreferenceKey="micromouseDeciderColor" colorPreferenceValue="255,214,153" presentationLayer="6"
        highlightPreferenceKey="micromouseDeciderHighlight" highlightPreferenceValue="true"
        textPreferenceKey="micromouseDeciderInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="micromouseDeciderInOverview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="micromouseDeciderInRuler" verticalRulerPreferenceValue="true"/>
    <specification annotationType="org.micromouse.dsl.ui.breakpoint" label="Micromouse Breakpoint" icon="icons/breakpoint.png"
        colorPreferenceKey="micromouseBreakpointColor" colorPreferenceValue="253,226,223" presentationLayer="0"
        highlightPreferenceKey="micromouseBreakpointHighlight" highlightPreferenceValue="true"
        textPreferenceKey="micromouseBreakpointInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="micromouseBreakpointInOverview" overviewRulerPreferenceValue="false"
        verticalRulerPreferenceKey="micromouseBreakpointInRuler" verticalRulerPreferenceValue="true"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="dark-views.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <!-- Running -->

  <extension point="org.eclipse.ui.commands">
    <category id="org.micromouse.dsl.ui.running" name="Micromouse"/>
    <command id="org.micromouse.dsl.ui.run" name="Run in the Maze View" categoryId="org.micromouse.dsl.ui.running"
        defaultHandler="org.micromouse.dsl.ui.run.RunHandler"/>
    <command id="org.micromouse.dsl.ui.runTests" name="Run Tests" categoryId="org.micromouse.dsl.ui.running"
        defaultHandler="org.micromouse.dsl.ui.table.RunTestsHandler"/>
    <command id="org.micromouse.dsl.ui.runOnFolder" name="Run on All Mazes" categoryId="org.micromouse.dsl.ui.running"
        defaultHandler="org.micromouse.dsl.ui.table.RunOnFolderHandler"/>
    <command id="org.micromouse.dsl.ui.compare" name="Compare Strategies" categoryId="org.micromouse.dsl.ui.running"
        defaultHandler="org.micromouse.dsl.ui.league.CompareHandler"/>
    <command id="org.micromouse.dsl.ui.mms" name="Copy the Run Command for mms" categoryId="org.micromouse.dsl.ui.running"
        defaultHandler="org.micromouse.dsl.ui.robot.MmsHandler"/>
    <command id="org.micromouse.dsl.ui.removeBreakpoints" name="Remove All Breakpoints" categoryId="org.micromouse.dsl.ui.running"
        defaultHandler="org.micromouse.dsl.ui.run.Breakpoints$RemoveAll"/>
    <command id="org.micromouse.dsl.ui.openSettings" name="Project Settings" categoryId="org.micromouse.dsl.ui.running"
        defaultHandler="org.micromouse.dsl.ui.builder.SettingsHandler"/>
    <command id="org.micromouse.dsl.ui.theme" name="Theme" categoryId="org.micromouse.dsl.ui.running"
        defaultHandler="org.micromouse.dsl.ui.product.ThemeHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.micromouse.dsl.ui.run" icon="icons/run.png"/>
    <image commandId="org.micromouse.dsl.ui.compare" icon="icons/league.png"/>
    <image commandId="org.micromouse.dsl.ui.runTests" icon="icons/tests.png"/>
    <image commandId="org.micromouse.dsl.ui.runOnFolder" icon="icons/results.png"/>
  </extension>
  <extension point="org.eclipse.ui.actionSets">
    <actionSet id="org.micromouse.dsl.ui.actions" label="Micromouse"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.micromouse.dsl.ui.runTests" sequence="M2+M3+T" contextId="org.micromouse.dsl.ui.actions"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.micromouse.dsl.ui.run" sequence="M1+F11" contextId="org.micromouse.dsl.ui.actions"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.micromouse.dsl.ui.inPerspective">
      <with variable="activeContexts">
        <iterate operator="or"><equals value="org.micromouse.dsl.ui.actions"/></iterate>
      </with>
    </definition>
    <definition id="org.micromouse.dsl.ui.inOwnProject">
      <adapt type="org.eclipse.core.resources.IResource">
        <test property="org.eclipse.core.resources.projectNature" value="org.micromouse.dsl.ui.nature"/>
      </adapt>
    </definition>
    <definition id="org.micromouse.dsl.ui.onStrategy">
      <or>
        <with variable="activeMenuEditorInput"><reference definitionId="org.micromouse.dsl.ui.isStrategy"/></with>
        <with variable="activeMenuSelection"><reference definitionId="org.micromouse.dsl.ui.isStrategy"/></with>
      </or>
    </definition>
    <definition id="org.micromouse.dsl.ui.isStrategy">
      <iterate ifEmpty="false">
        <adapt type="org.eclipse.core.resources.IFile">
          <test property="org.eclipse.core.resources.extension" value="mouse"/>
        </adapt>
      </iterate>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.micromouse.dsl.ui.menu" label="Micromouse" mnemonic="M">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.inPerspective"/></visibleWhen>
        <command commandId="org.micromouse.dsl.ui.run"/>
        <command commandId="org.micromouse.dsl.ui.runTests"/>
        <command commandId="org.micromouse.dsl.ui.runOnFolder"/>
        <command commandId="org.micromouse.dsl.ui.compare"/>
        <separator name="debug" visible="true"/>
        <command commandId="org.micromouse.dsl.ui.toggleBreakpoint"/>
        <command commandId="org.micromouse.dsl.ui.removeBreakpoints"/>
        <separator name="robot" visible="true"/>
        <command commandId="org.eclipse.ui.file.export" label="Export to a Robot..." icon="icons/robot.png">
          <parameter name="exportWizardId" value="org.micromouse.dsl.ui.export"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Drive a Robot">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.micromouse.dsl.ui.robot"/>
        </command>
        <command commandId="org.micromouse.dsl.ui.mms"/>
        <separator name="settings" visible="true"/>
        <command commandId="org.micromouse.dsl.ui.openSettings"/>
        <command commandId="org.micromouse.dsl.ui.theme"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="org.micromouse.dsl.ui.toolbar" label="Micromouse">
        <command commandId="org.micromouse.dsl.ui.run" label="Run" tooltip="Run in the Maze View" mode="FORCE_TEXT">
          <visibleWhen><reference definitionId="org.micromouse.dsl.ui.inPerspective"/></visibleWhen>
        </command>
        <command commandId="org.micromouse.dsl.ui.runTests" label="Test" tooltip="Run Tests" mode="FORCE_TEXT">
          <visibleWhen><reference definitionId="org.micromouse.dsl.ui.inPerspective"/></visibleWhen>
        </command>
        <command commandId="org.micromouse.dsl.ui.runOnFolder" label="All Mazes" tooltip="Run on All Mazes" mode="FORCE_TEXT">
          <visibleWhen><reference definitionId="org.micromouse.dsl.ui.inPerspective"/></visibleWhen>
        </command>
        <command commandId="org.micromouse.dsl.ui.compare" label="Compare" tooltip="Compare the Selected Strategies" mode="FORCE_TEXT">
          <visibleWhen><reference definitionId="org.micromouse.dsl.ui.inPerspective"/></visibleWhen>
        </command>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <menu id="org.micromouse.dsl.ui.runAs" label="Run As" mnemonic="R"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.micromouse.dsl.ui.runAs">
      <command commandId="org.micromouse.dsl.ui.run">
        <visibleWhen>
          <or>
            <reference definitionId="org.micromouse.dsl.ui.onStrategy"/>
            <iterate ifEmpty="false">
              <adapt type="org.eclipse.core.resources.IFile">
                <test property="org.eclipse.core.resources.contentTypeId" value="org.micromouse.dsl.ui.mazeFile"/>
              </adapt>
            </iterate>
          </or>
        </visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.runTests">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.onStrategy"/></visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.runOnFolder">
        <visibleWhen>
          <and>
            <reference definitionId="org.micromouse.dsl.ui.inPerspective"/>
            <or>
              <reference definitionId="org.micromouse.dsl.ui.onStrategy"/>
              <iterate ifEmpty="false"><instanceof value="org.eclipse.core.resources.IFolder"/></iterate>
            </or>
          </and>
        </visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.compare">
        <visibleWhen>
          <and>
            <reference definitionId="org.micromouse.dsl.ui.inPerspective"/>
            <iterate ifEmpty="false"><instanceof value="org.eclipse.core.resources.IResource"/></iterate>
          </and>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- The text editor -->

  <extension point="org.eclipse.ui.editors">
    <!-- The Generic Editor under an id of its own, so that a tab has its icon before it is first shown. -->
    <editor id="org.micromouse.dsl.ui.strategyEditor" name="Strategy Editor" icon="icons/strategy-file.png"
        class="org.eclipse.ui.genericeditor/org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor"
        contributorClass="org.eclipse.ui.editors.text.TextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.micromouse.dsl.ui.strategy"/>
    </editor>
  </extension>

  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler class="org.micromouse.dsl.ui.editor.Highlighter" contentType="org.micromouse.dsl.ui.strategy"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.foldingReconcilers">
    <foldingReconciler class="org.micromouse.dsl.ui.editor.EditorSetup" contentType="org.micromouse.dsl.ui.strategy"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.highlightReconcilers">
    <highlightReconciler class="org.micromouse.dsl.ui.editor.Occurrences" contentType="org.micromouse.dsl.ui.strategy"/>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="org.micromouse.dsl.ui.rename" name="Paths in strategy files" class="org.micromouse.dsl.ui.editor.PathUpdates$OnRename">
      <enablement><with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with></enablement>
    </renameParticipant>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.moveParticipants">
    <moveParticipant id="org.micromouse.dsl.ui.move" name="Paths in strategy files" class="org.micromouse.dsl.ui.editor.PathUpdates$OnMove">
      <enablement><with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with></enablement>
    </moveParticipant>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor class="org.micromouse.dsl.ui.editor.ContentAssist" contentType="org.micromouse.dsl.ui.strategy"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.quickAssistProcessors">
    <quickAssistProcessor class="org.micromouse.dsl.ui.editor.QuickFixes" contentType="org.micromouse.dsl.ui.strategy"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider class="org.micromouse.dsl.ui.editor.StrategyHover" contentType="org.micromouse.dsl.ui.strategy"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="org.micromouse.dsl.ui.verdicts" label="Verdicts" class="org.micromouse.dsl.ui.editor.VerdictMinings">
      <enabledWhen>
        <with variable="editorInput"><test property="org.micromouse.dsl.ui.isStrategyFile" forcePluginActivation="true"/></with>
      </enabledWhen>
    </codeMiningProvider>
  </extension>
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="org.micromouse.dsl.ui.inputs" namespace="org.micromouse.dsl.ui" properties="isStrategyFile"
        type="org.eclipse.ui.IEditorInput" class="org.micromouse.dsl.ui.editor.StrategyInputTester"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.autoEditStrategies">
    <autoEditStrategy class="org.micromouse.dsl.ui.editor.AutoIndent" contentType="org.micromouse.dsl.ui.strategy"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <characterPairMatcher class="org.micromouse.dsl.ui.editor.BracketMatcher" contentType="org.micromouse.dsl.ui.strategy"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon icon="icons/strategy-file.png" contentType="org.micromouse.dsl.ui.strategy"/>
  </extension>
  <extension point="org.eclipse.core.filebuffers.annotationModelCreation">
    <factory class="org.micromouse.dsl.ui.editor.AnnotationModels" contentTypeId="org.micromouse.dsl.ui.strategy"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator class="org.micromouse.dsl.ui.editor.MarkerFixes" markerType="org.micromouse.dsl.ui.problem"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="org.micromouse.dsl.ui.links" name="Micromouse Declaration"
        class="org.micromouse.dsl.ui.editor.Links" targetId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory class="org.micromouse.dsl.ui.editor.OutlineAdapter" adaptableType="org.eclipse.ui.texteditor.ITextEditor">
      <adapter type="org.eclipse.ui.views.contentoutline.IContentOutlinePage"/>
    </factory>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.micromouse.dsl.ui.references" name="References" icon="icons/editor/references.png"
        category="org.micromouse" class="org.micromouse.dsl.ui.editor.ReferencesView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="org.micromouse.dsl.ui.references" relationship="stack" visible="false"
          relative="org.eclipse.ui.views.ProblemView"/>
      <view id="org.micromouse.dsl.ui.steps" relationship="stack" visible="false"
          relative="org.eclipse.ui.views.ProblemView"/>
    </perspectiveExtension>
  </extension>

  <!-- The text editor's commands -->

  <extension point="org.eclipse.ui.contexts">
    <context id="org.micromouse.dsl.ui.editing" name="Editing a Strategy"
        parentId="org.eclipse.ui.genericeditor.genericEditorContext"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.micromouse.dsl.ui.isEditing">
      <with variable="activeContexts">
        <iterate operator="or" ifEmpty="false"><equals value="org.micromouse.dsl.ui.editing"/></iterate>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.micromouse.dsl.ui.source" name="Micromouse Source"/>
    <command id="org.micromouse.dsl.ui.quickOutline" name="Quick Outline" categoryId="org.micromouse.dsl.ui.source"/>
    <command id="org.micromouse.dsl.ui.format" name="Format" categoryId="org.micromouse.dsl.ui.source"/>
    <command id="org.micromouse.dsl.ui.toggleComment" name="Toggle Comment" categoryId="org.micromouse.dsl.ui.source"/>
    <command id="org.micromouse.dsl.ui.rename" name="Rename..." categoryId="org.micromouse.dsl.ui.source"/>
    <command id="org.micromouse.dsl.ui.toggleBreakpoint" name="Toggle Breakpoint" categoryId="org.micromouse.dsl.ui.source">
      <commandParameter id="org.micromouse.dsl.ui.inRuler" name="In the Ruler" optional="true"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.micromouse.dsl.ui.format" class="org.micromouse.dsl.ui.editor.FormatHandler">
      <activeWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></activeWhen>
    </handler>
    <handler commandId="org.micromouse.dsl.ui.toggleComment" class="org.micromouse.dsl.ui.editor.ToggleCommentHandler">
      <activeWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></activeWhen>
    </handler>
    <handler commandId="org.micromouse.dsl.ui.toggleBreakpoint" class="org.micromouse.dsl.ui.editor.BreakpointHandler">
      <activeWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></activeWhen>
    </handler>
    <handler commandId="org.micromouse.dsl.ui.quickOutline" class="org.micromouse.dsl.ui.editor.QuickOutline">
      <activeWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></activeWhen>
    </handler>
    <handler commandId="org.micromouse.dsl.ui.help" class="org.micromouse.dsl.ui.editor.WordHelpHandler">
      <activeWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></activeWhen>
    </handler>
    <handler commandId="org.micromouse.dsl.ui.rename" class="org.micromouse.dsl.ui.editor.RenameHandler">
      <activeWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.genericeditor.findReferences" class="org.micromouse.dsl.ui.editor.ReferencesHandler">
      <activeWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.micromouse.dsl.ui.format" sequence="M1+M2+F" contextId="org.micromouse.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.micromouse.dsl.ui.toggleComment" sequence="M1+/" contextId="org.micromouse.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.micromouse.dsl.ui.toggleComment" sequence="M1+7" contextId="org.micromouse.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.micromouse.dsl.ui.toggleBreakpoint" sequence="M1+M2+B" contextId="org.micromouse.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.micromouse.dsl.ui.quickOutline" sequence="M1+O" contextId="org.micromouse.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.micromouse.dsl.ui.rename" sequence="M2+M3+R" contextId="org.micromouse.dsl.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#TextEditorContext?after=group.open">
      <command commandId="org.eclipse.ui.edit.text.open.hyperlink" label="Open Declaration">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.quickOutline">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.eclipse.ui.genericeditor.findReferences" label="References">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.toggleBreakpoint">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.rename">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.format">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.toggleComment">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:#TextRulerContext?after=debug">
      <command commandId="org.micromouse.dsl.ui.toggleBreakpoint">
        <parameter name="org.micromouse.dsl.ui.inRuler" value="true"/>
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:edit?after=additions">
      <command commandId="org.micromouse.dsl.ui.format">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.toggleComment">
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.isEditing"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- The text editor's colours; dark-editor.css has those of the dark theme -->

  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="org.micromouse.dsl.ui.syntax" label="Micromouse Strategies"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.keyword" label="Keyword" value="127,0,85"
        categoryId="org.micromouse.dsl.ui.syntax"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.comment" label="Comment" value="63,127,95"
        categoryId="org.micromouse.dsl.ui.syntax"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.string" label="String and drawing" value="42,0,255"
        categoryId="org.micromouse.dsl.ui.syntax"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.number" label="Number" value="9,110,120"
        categoryId="org.micromouse.dsl.ui.syntax"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.rule" label="Rule" value="0,85,170"
        categoryId="org.micromouse.dsl.ui.syntax"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.strategy" label="Strategy" value="0,0,0"
        categoryId="org.micromouse.dsl.ui.syntax"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.robot" label="Robot" value="120,70,0"
        categoryId="org.micromouse.dsl.ui.syntax"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.constant" label="Constant" value="0,0,192"
        categoryId="org.micromouse.dsl.ui.syntax"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.contour" label="Contour" value="175,70,0"
        categoryId="org.micromouse.dsl.ui.syntax"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.region" label="Region" value="20,115,40"
        categoryId="org.micromouse.dsl.ui.syntax"/>
    <colorDefinition id="org.micromouse.dsl.ui.syntax.builtin" label="Built-in word" value="110,60,180"
        categoryId="org.micromouse.dsl.ui.syntax"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="dark-editor.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <!-- Java and C, unless this Eclipse has editors of its own for them -->

  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.micromouse.dsl.ui.code" name="Java or C Code" file-extensions="java,c,h,cpp,ino"
        base-type="org.eclipse.core.runtime.text" priority="low"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="org.micromouse.dsl.ui.code" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler class="org.micromouse.dsl.ui.editor.CodeColours" contentType="org.micromouse.dsl.ui.code"/>
  </extension>

  <!-- Help -->

  <extension point="org.eclipse.ui.helpSupport">
    <config class="org.micromouse.dsl.ui.help.HelpMenu"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.micromouse.dsl.ui.manual" name="Manual" icon="icons/manual.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.help.ManualView"/>
    <view id="org.micromouse.dsl.ui.welcome" name="Welcome" icon="icons/home.png" category="org.micromouse"
        class="org.micromouse.dsl.ui.help.WelcomeView"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.micromouse.dsl.ui.help" name="Explain This" categoryId="org.micromouse.dsl.ui.running"
        defaultHandler="org.micromouse.dsl.ui.help.HelpHandler"/>
    <command id="org.micromouse.dsl.ui.openPage" name="Open the Manual" categoryId="org.micromouse.dsl.ui.running"
        defaultHandler="org.micromouse.dsl.ui.help.HelpHandler$OpenPage">
      <commandParameter id="org.micromouse.dsl.ui.page" name="Page" optional="false"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.micromouse.dsl.ui.help" sequence="F1" contextId="org.micromouse.dsl.ui.actions"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?before=group.main">
      <command commandId="org.eclipse.ui.views.showView" label="Welcome" icon="icons/home.png">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.micromouse.dsl.ui.welcome"/>
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.inPerspective"/></visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.openPage" label="Tutorial" icon="icons/manual.png">
        <parameter name="org.micromouse.dsl.ui.page" value="docs/tutorial.md"/>
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.inPerspective"/></visibleWhen>
      </command>
      <command commandId="org.micromouse.dsl.ui.openPage" label="入门教程" icon="icons/manual.png">
        <parameter name="org.micromouse.dsl.ui.page" value="docs/tutorial.zh.md"/>
        <visibleWhen><reference definitionId="org.micromouse.dsl.ui.inPerspective"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
