#pragma once

#include "app/window/shelf.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace yendor {

class RolePicker;
class ScenarioCard;

/// The unfinished games, the form for a new one, and the scenarios. Enter resumes the last game, or with none
/// begins one.
class StartPage : public QWidget {
    Q_OBJECT

public:
    using Opened = std::function<void(std::unique_ptr<Session>)>;

    /// `opened` is given the game that the player settles on.
    StartPage(Shelf shelf, std::optional<std::uint64_t> seed, Opened opened);

    /// Resumes a game, or says on the page why it cannot.
    void resume(const std::filesystem::path& path);
    /// Makes Escape go back to a game that has just been left.
    void returnTo(std::filesystem::path path) { leftGame_ = std::move(path); }
    void goBack();
    /// Makes Enter begin a new game, of the same pack if it is listed. After a scenario it is that one again,
    /// or once it is solved, the next.
    void offerAnother(const Score& ended);
    /// Chooses a pack by its file.
    void offer(const std::filesystem::path& pack);
    /// Begins a game with the form's name and seed, or says on the page why it cannot. In a pack with races,
    /// the player first makes a hero.
    void begin(const std::filesystem::path& pack, LevelPlanId level);
    /// Empty if there are none.
    std::filesystem::path chosenPack() const;

Q_SIGNALS:
    void editAsked(const std::filesystem::path& pack);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeGamesCard();
    QWidget* makeNewGameCard();
    /// Null if it is the scenarios' own.
    QPushButton* defaultButton() const;
    void markDefault();
    void listGames();
    void listPacks();
    void explainPack();
    void removePack();
    void explainGame();
    void resumeChosen();
    bool checkSeed();
    void beginChosen();
    /// Goes on to the chosen pack's scenarios, or with none begins it.
    void enterPack();
    void create(const std::shared_ptr<const Pack>& pack, const std::filesystem::path& file,
                const NewGame& start);
    /// Throws Error.
    void open(std::shared_ptr<const Pack> pack, const std::filesystem::path& file, const NewGame& start);

    Shelf shelf_;
    Opened opened_;
    std::filesystem::path leftGame_;
    std::vector<SaveListing> saves_;
    std::vector<PackListing> packs_;
    bool wasInactive_ = false;
    bool wasShown_ = false;
    QWidget* cards_ = nullptr; ///< All that the page shows, but for a hero in the making.
    QListWidget* gameList_;
    QLabel* noGames_;
    QLabel* gameProblem_;
    QPushButton* resume_;
    QListWidget* packList_;
    QLabel* introduction_;
    RolePicker* roles_;
    QLineEdit* name_;
    QLineEdit* seed_;
    QCheckBox* practice_;
    QLabel* newProblem_;
    QLabel* newNews_;
    QPushButton* begin_;
    QPushButton* edit_;
    QPushButton* remove_;
    QPushButton* toScenarios_;
    ScenarioCard* scenarios_;
};

} // namespace yendor
