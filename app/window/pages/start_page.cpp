#include "app/window/pages/start_page.h"

#include "app/window/keys/keyboard.h"
#include "app/window/pages/creation_page.h"
#include "app/window/pages/daily_card.h"
#include "app/window/pages/games_card.h"
#include "app/window/pages/new_game_card.h"
#include "app/window/pages/pack_index.h"
#include "app/window/pages/page_layout.h"
#include "app/window/pages/role_picker.h"
#include "app/window/pages/scenario_card.h"
#include "app/window/today.h"
#include "editor/base/qt_text.h"
#include "editor/base/waiting.h"
#include "editor/canvas/map_canvas.h"
#include "engine/store/pack_file.h"

#include <QApplication>
#include <QEvent>
#include <QKeyEvent>
#include <QPushButton>

namespace yendor {
namespace {

/// The program's name, built of walls and lit like any other level.
class Banner : public MapCanvas {
public:
    Banner() {
        constexpr Point hero{30, 2};
        MapScene scene{Grid<SceneCell>(bounds.width(), bounds.height()), {{hero, U'@', {0xFFFFFF}}}, hero};
        bounds.forEach([&](Point at) {
            if (const char drawn = drawnAt(at); drawn != ' ')
                scene.cells[at] = {
                    drawn == '#' ? TerrainStyle::Wall : TerrainStyle::Floor, true, U' ', {0xF0D0A0}};
        });
        setScene(std::move(scene));
        setAccessibleName("Yendor");
        fillSpareHeight(this, 50);
        setMaximumHeight(136);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    /// The page shows between the letters, since a map's ground may be of another colour.
    void resizeEvent(QResizeEvent* event) override {
        MapCanvas::resizeEvent(event);
        QRegion shape;
        bounds.forEach([&](Point at) {
            if (drawnAt(at) != ' ')
                shape += rectOf(at).toAlignedRect();
        });
        setMask(shape);
    }

private:
    static constexpr std::array<std::string_view, 5> letters{
        "#   #  #####  #   #  ####    ###   #### ", "#   #  #      ##  #  #   #  #...#  #   #",
        " ###   ####   # # #  #   #  #...#  #### ", "  #    #      #  ##  #   #  #...#  #  # ",
        "  #    #####  #   #  ####    ###   #   #"};
    static constexpr Rect bounds{0, 0, letters[0].size() - 1, letters.size() - 1};

    static char drawnAt(Point at) {
        return letters[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
    }
};

bool winsTutorial(const Score& score) {
    return score.status == Status::Won && score.packId == tutorialId();
}

} // namespace

StartPage::StartPage(Shelf shelf, std::optional<std::uint64_t> seed, Opened opened)
    : shelf_(std::move(shelf)), opened_(std::move(opened)), cards_(new QWidget),
      learn_(theme::button("playTutorial", tr("Play the &tutorial"), true)), welcome_(makeWelcome()),
      games_(new GamesCard), daily_(new DailyCard), newGame_(new NewGameCard(shelf_, seed)),
      scenarios_(new ScenarioCard(shelf_)) {
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->addWidget(cards_);
    auto* left = new QWidget;
    auto* stack = new QVBoxLayout(left);
    stack->setContentsMargins({});
    stack->setSpacing(theme::margin);
    stack->addWidget(welcome_);
    stack->addWidget(games_, 1);
    stack->addWidget(daily_);
    auto* row = new QHBoxLayout;
    row->setSpacing(theme::margin);
    row->addWidget(left, 9);
    row->addWidget(newGame_, 11);
    row->addWidget(scenarios_, 9);
    QVBoxLayout* column = makePageColumn(cards_, 860, 1320);
    column->addWidget(new Banner, 1);
    column->addSpacing(4);
    column->addLayout(row, 8);

    connectCards();
    list();
    const bool newcomer = !welcome_->isHidden() && !seed && scored_.empty() && !NewGameCard::hasBeenUsed();
    if (newcomer)
        setFocusProxy(learn_);
    else
        setFocusProxy(games_->hasPlayable() ? static_cast<QWidget*>(games_) : newGame_);
    markDefaults();
}

StartPage::~StartPage() {
    // The focus may move as the cards are deleted.
    disconnect(qApp, nullptr, this, nullptr);
}

QWidget* StartPage::makeWelcome() {
    QLabel* const words = wrappedLabel("welcome", theme::font(), theme::text);
    words->setText(tr("Learn all that you need in five minutes, and slay a very small dragon."));
    QVBoxLayout* card = makeCard(tr("New to roguelikes?"));
    theme::tint(card->itemAt(0)->widget(), theme::accent);
    card->addWidget(words);
    card->addWidget(learn_);
    return card->parentWidget();
}

void StartPage::connectCards() {
    connect(learn_, &QPushButton::clicked, this, &StartPage::beginTutorial);
    connect(games_, &GamesCard::resumeAsked, this, &StartPage::resume);
    connect(daily_, &DailyCard::resumeAsked, this, &StartPage::resume);
    connect(daily_, &DailyCard::beginAsked, this, [this] { begin(chosenPack(), {}, todaysSeed()); });
    connect(daily_, &DailyCard::scoresAsked, this, &StartPage::scoresAsked);
    connect(newGame_, &NewGameCard::listed, this, [this] {
        scenarios_->list(newGame_->packs());
        presentDaily();
    });
    connect(newGame_, &NewGameCard::packChosen, this, [this] {
        scenarios_->choose(chosenPack());
        presentDaily();
    });
    connect(newGame_, &NewGameCard::beginAsked, this, [this] { begin(chosenPack(), {}); });
    connect(newGame_, &NewGameCard::editAsked, this, [this] { Q_EMIT editAsked(chosenPack()); });
    connect(newGame_, &NewGameCard::scenariosAsked, this, [this] {
        scenarios_->choose(chosenPack());
        scenarios_->setFocus();
    });
    connect(scenarios_, &ScenarioCard::playAsked, this,
            [this](const std::filesystem::path& pack, LevelPlanId level) { begin(pack, level); });
    connect(qApp, &QApplication::focusChanged, this, &StartPage::markDefaults);
}

void StartPage::list() {
    games_->list(shelf_.unfinished());
    scored_ = shelf_.profile().games();
    newGame_->list();
    welcome_->setVisible(tutorial() != nullptr && games_->saves().empty() &&
                         std::ranges::none_of(scored_, winsTutorial, &ScoredGame::score));
}

const PackListing* StartPage::tutorial() const {
    const auto found =
        std::ranges::find_if(newGame_->packs(), [this, id = tutorialId()](const PackListing& pack) {
            return pack.about.id == id && shelf_.packs().builtIn().holds(pack.path);
        });
    return found != newGame_->packs().end() ? &*found : nullptr;
}

void StartPage::presentDaily() {
    const PackListing* const pack = newGame_->chosen();
    const auto isTodays = [&, today = todaysSeed()](std::uint64_t seed, const std::string& packId) {
        return seed == today && pack != nullptr && shelf_.isOf(*pack, packId);
    };
    DailyCard::Attempts attempts;
    const auto best = std::ranges::find_if(scored_, [&](const ScoredGame& game) {
        return game.occasion && isTodays(game.occasion->seed, game.score.packId);
    });
    if (best != scored_.end())
        attempts.bestScore = best->score.score;
    const auto open = std::ranges::find_if(games_->saves(), [&](const SaveListing& save) {
        return save.firstLevel.empty() && isTodays(save.seed, save.packId);
    });
    if (open != games_->saves().end())
        attempts.unfinished = open->path;
    daily_->present(pack, std::move(attempts));
}

void StartPage::markDefaults() {
    const QWidget* const focus = focusWidget();
    const auto holds = [focus](const QWidget* card) { return card->isAncestorOf(focus); };
    markDefault(learn_, tr("Play the &tutorial"), holds(welcome_));
    games_->setDefault(holds(games_));
    scenarios_->setDefault(holds(scenarios_));
    newGame_->setDefault(!holds(welcome_) && !holds(games_) && !holds(scenarios_) && !holds(daily_));
}

std::filesystem::path StartPage::chosenPack() const {
    const PackListing* pack = newGame_->chosen();
    return pack != nullptr ? pack->path : "";
}

void StartPage::resume(const std::filesystem::path& path) {
    try {
        opened_(shelf_.resume(path));
    } catch (const Error& error) {
        games_->complain(translated(error.what()));
    }
}

void StartPage::goBack() {
    if (!leftGame_.empty())
        resume(leftGame_);
}

void StartPage::offerAnother(const Score& ended) {
    setFocusProxy(newGame_);
    if (winsTutorial(ended))
        return;
    const auto isIt = [&](const PackListing& pack) { return isPlayedAs(pack.about, ended.packId); };
    const PackListing* chosen = newGame_->chosen();
    // Several can share an id, and then the one last begun is the likeliest.
    const bool settled = chosen != nullptr && isIt(*chosen);
    if (const auto same = std::ranges::find_if(newGame_->packs(), isIt);
        same != newGame_->packs().end() && !settled)
        newGame_->choose(same->path);
    chosen = newGame_->chosen();
    if (chosen != nullptr && isIt(*chosen) &&
        std::ranges::count(chosen->scenarios, ended.firstLevel, &ScenarioName::id) > 0) {
        scenarios_->choose(chosen->path, ended.status == Status::Won ? LevelPlanId{} : ended.firstLevel);
        setFocusProxy(scenarios_);
    }
}

void StartPage::offer(const std::filesystem::path& pack) {
    newGame_->list();
    if (newGame_->choose(pack))
        setFocusProxy(newGame_);
}

void StartPage::beginTutorial() {
    if (const PackListing* const pack = tutorial())
        begin(std::filesystem::path(pack->path), {}, randomSeed());
    else
        newGame_->complain(tr("The tutorial was not found. Install or build Yendor again to get it back."));
}

void StartPage::begin(const std::filesystem::path& pack, LevelPlanId level,
                      std::optional<std::uint64_t> seed) {
    std::optional<NewGame> start = newGame_->form(seed);
    if (!start)
        return;
    start->level = level;
    try {
        const auto read = waitOrCancel(window(), tr("Opening %1…").arg(pathText(pack.filename())),
                                       [shelf = shelf_, pack, level] { return shelf.toPlay(pack, level); });
        if (!read)
            return;
        if (!level && !(*read)->races.empty())
            return create(*read, pack, *start);
        if (!level)
            start->hero = RolePicker::chosenIn(**read);
        open(*read, pack, *start);
    } catch (const Error& error) {
        newGame_->complain(translated(error.what()).section('\n', 0, 0));
    }
}

void StartPage::create(const std::shared_ptr<const Pack>& pack, const std::filesystem::path& file,
                       const NewGame& start) {
    requirePlayable(*pack, fmt::format("The pack \"{}\"", printable(pack->about.title)));
    delete findChild<CreationPage*>();
    auto* const page =
        new CreationPage(pack, start, [this, pack, file](const NewGame& made) { open(pack, file, made); });
    connect(page, &CreationPage::leaveAsked, this, [this, page] {
        page->hide();
        page->deleteLater();
        cards_->show();
        setFocusProxy(newGame_);
        setFocus();
    });
    cards_->hide();
    layout()->addWidget(page);
    page->show();
    setFocusProxy(page);
    setFocus();
}

void StartPage::open(std::shared_ptr<const Pack> pack, const std::filesystem::path& file,
                     const NewGame& start) {
    // What comes after a scenario or the tutorial is not more of the same.
    const bool passing = start.level || pack->about.id == tutorialId();
    auto session = shelf_.begin(std::move(pack), start.seed, start, newGame_->marks());
    newGame_->remember(passing ? "" : file, start.heroName);
    opened_(std::move(session));
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    auto* const button = qobject_cast<QPushButton*>(focusWidget());
    if (cancels(*event))
        goBack();
    else if (!confirms(*event))
        event->ignore();
    else if (button != nullptr)
        button->click();
    else if (games_->isAncestorOf(focusWidget()))
        games_->resumeChosen();
    else if (scenarios_->isAncestorOf(focusWidget()))
        scenarios_->playChosen();
    else
        newGame_->enter();
}

/// A pack may have been saved, or a game renamed, on another tab.
void StartPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous() && std::exchange(wasShown_, true))
        list();
}

/// Another window may have saved a pack, or opened, closed or ended a game, while this one was behind it.
void StartPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && std::exchange(wasInactive_, !isActiveWindow()) &&
        isActiveWindow())
        list();
    QWidget::changeEvent(event);
}

} // namespace yendor
