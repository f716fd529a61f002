#pragma once

#include "app/window/shelf.h"

#include <QWidget>

class QPushButton;

namespace yendor {

class DailyCard;
class GamesCard;
class NewGameCard;
class ScenarioCard;

/// The unfinished games, the form for a new one, and the scenarios. Enter resumes the last game, or with none
/// begins one: for a newcomer, the tutorial.
class StartPage : public QWidget {
    Q_OBJECT

public:
    using Opened = std::function<void(std::unique_ptr<Session>)>;

    /// `opened` is given the game that the player settles on.
    StartPage(Shelf shelf, std::optional<std::uint64_t> seed, Opened opened);
    ~StartPage() override;
    Q_DISABLE_COPY_MOVE(StartPage)

    /// Resumes a game, or says on the page why it cannot.
    void resume(const std::filesystem::path& path);
    /// Makes Escape go back to a game that has just been left.
    void returnTo(std::filesystem::path path) { leftGame_ = std::move(path); }
    void goBack();
    /// Makes Enter begin a new game, of the same pack if it is listed. After a scenario it is that one again,
    /// or once it is solved, the next. After the tutorial is won, it is a real game.
    void offerAnother(const Score& ended);
    /// Chooses a pack by its file.
    void offer(const std::filesystem::path& pack);
    /// Begins a game with the form's name, and its seed unless one is given, or says on the page why it
    /// cannot. In a pack with races, the player first makes a hero.
    void begin(const std::filesystem::path& pack, LevelPlanId level, std::optional<std::uint64_t> seed = {});
    void beginTutorial();
    /// Empty if there are none.
    std::filesystem::path chosenPack() const;

Q_SIGNALS:
    void editAsked(const std::filesystem::path& pack);
    void scoresAsked();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeWelcome();
    void connectCards();
    void list();
    /// Null if it is not installed.
    const PackListing* tutorial() const;
    void presentDaily();
    /// The button that Enter stands for says so.
    void markDefaults();
    /// These two throw Error.
    void create(const std::shared_ptr<const Pack>& pack, const std::filesystem::path& file,
                const NewGame& start);
    void open(std::shared_ptr<const Pack> pack, const std::filesystem::path& file, const NewGame& start);

    Shelf shelf_;
    Opened opened_;
    std::filesystem::path leftGame_;
    std::vector<ScoredGame> scored_;
    bool wasInactive_ = false;
    bool wasShown_ = false;
    QWidget* cards_; ///< All that the page shows, but for a hero in the making.
    QPushButton* learn_;
    QWidget* welcome_;
    GamesCard* games_;
    DailyCard* daily_;
    NewGameCard* newGame_;
    ScenarioCard* scenarios_;
};

} // namespace yendor
