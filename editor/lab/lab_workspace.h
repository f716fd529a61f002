#pragma once

#include "editor/base/workspace.h"
#include "editor/lab/study_runner.h"

class QStackedWidget;

namespace yendor {

class PackDocument;
class PackKeeper;
class ResultsView;
class SetupPanel;
class StatusLine;

/// The Lab's tab: it has the auto-player play many games, and says what they show.
class LabWorkspace : public Workspace {
    Q_OBJECT

public:
    /// A game that the user opens is kept in `savesFolder`.
    LabWorkspace(PackDocument& document, const PackKeeper& keeper, std::filesystem::path savesFolder);
    ~LabWorkspace() override;
    Q_DISABLE_COPY_MOVE(LabWorkspace)

    QString name() const override { return tr("Lab"); }
    QList<QMenu*> menus() const override { return menus_; }
    bool mayClose() override { return true; }

    const StudyRunner& runner() const { return runner_; }

    /// Plays the open pack against its saved version or, with no edits, against its likely original.
    void compareEdits();
    /// Shows a file from `yendor sim --out`.
    void openResults(const std::filesystem::path& file);

Q_SIGNALS:
    /// A game is in this save, to be inspected.
    void saveMade(const std::filesystem::path& save);

private:
    void makeMenus();
    void attempt(const QString& refusal, const std::function<void()>& act);
    void run();
    void askForResults();
    void exportAs(const QString& title, const QString& suggested, const std::function<std::string()>& bytes);
    void openGame(std::size_t index);
    void showState();

    std::filesystem::path savesFolder_;
    StudyRunner runner_;
    SetupPanel* setup_;
    ResultsView* results_;
    QStackedWidget* stage_;
    StatusLine* status_;
    QList<QMenu*> menus_;
    QAction* cancel_ = nullptr;
    QList<QAction*> needGames_;
};

} // namespace yendor
