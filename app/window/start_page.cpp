#include "app/window/start_page.h"

#include "app/window/creation_page.h"
#include "app/window/keyboard.h"
#include "app/window/listings.h"
#include "app/window/page_layout.h"
#include "app/window/role_picker.h"
#include "app/window/scenario_card.h"
#include "editor/canvas/map_canvas.h"
#include "editor/document/pack_questions.h"
#include "editor/frame/entry_list.h"
#include "editor/qt_text.h"
#include "editor/waiting.h"
#include "engine/store/disk.h"

#include <QApplication>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace yendor {
namespace {

constexpr const char* packSetting = "start/pack";
constexpr const char* nameSetting = "start/name";

constexpr int longestIntroduction = 320;
constexpr int longestNote = 32;

/// The program's name, built of walls and lit like any other level.
QWidget* makeBanner() {
    constexpr std::array<std::string_view, 5> letters{
        "#   #  #####  #   #  ####    ###   #### ", "#   #  #      ##  #  #   #  #...#  #   #",
        " ###   ####   # # #  #   #  #...#  #### ", "  #    #      #  ##  #   #  #...#  #  # ",
        "  #    #####  #   #  ####    ###   #   #"};
    constexpr Point hero{30, 2};
    MapScene scene{Grid<SceneCell>(static_cast<int>(letters[0].size()), static_cast<int>(letters.size())),
                   {{hero, U'@', {0xFFFFFF}}},
                   hero};
    scene.cells.bounds().forEach([&](Point at) {
        const char drawn = letters[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
        if (drawn != ' ')
            scene.cells[at] = {
                drawn == '#' ? TerrainStyle::Wall : TerrainStyle::Floor, true, U' ', {0xF0D0A0}};
    });
    auto* banner = new MapCanvas;
    banner->setScene(std::move(scene));
    banner->setMinimumHeight(64);
    banner->setMaximumHeight(136);
    banner->setAttribute(Qt::WA_TransparentForMouseEvents);
    return banner;
}

QString ageOf(std::filesystem::file_time_type time) {
    using namespace std::chrono;
    const auto age = std::filesystem::file_time_type::clock::now() - time;
    const auto ago = [](auto count, const char* unit) { return toQt(counted(count, unit) + " ago"); };
    if (age < minutes(1))
        return "just now";
    if (age < hours(1))
        return ago(duration_cast<minutes>(age).count(), "minute");
    return age < days(1) ? ago(duration_cast<hours>(age).count(), "hour")
                         : ago(duration_cast<days>(age).count(), "day");
}

bool playable(const SaveListing& save) {
    return save.problem.empty() && !save.inUse;
}

QListWidgetItem* entryFor(const SaveListing& save) {
    auto* entry = new QListWidgetItem;
    if (save.problem.empty()) {
        // "Rodney 2" tells one Rodney from another.
        const QString stem = pathText(save.path.stem());
        entry->setText(stem.startsWith(toQt(save.heroName)) ? stem : toQt(save.heroName));
        entry->setData(noteRole, save.inUse ? "open in another window" : ageOf(save.lastPlayed));
        QString where = save.firstLevel.empty() ? toQt(save.packTitle) : levelTitle(save.firstLevel);
        if (!save.calling.empty())
            where += " · " + toQt(save.calling);
        if (!save.provenance.marks.empty())
            where += " (" + toQt(toText(save.provenance.marks)) + ")";
        entry->setData(detailRole, QString("%1 · %2 · level %3 · turn %4")
                                       .arg(where,
                                            save.realm.empty() ? depthTitle(save.depth).toLower()
                                                               : toQt(printable(save.realm)),
                                            grouped(save.heroLevel), grouped(save.turn)));
    } else {
        entry->setText(pathText(save.path.filename()));
        entry->setData(noteRole, "cannot be read");
    }
    entry->setData(troubleRole, !playable(save));
    entry->setData(Qt::AccessibleTextRole, QString(entry->text() + ", " + entry->data(noteRole).toString() +
                                                   ". " + entry->data(detailRole).toString()));
    entry->setToolTip(plainToolTip(pathText(save.path)));
    return entry;
}

QListWidgetItem* entryFor(const PackListing& pack) {
    auto* entry = new QListWidgetItem(titleOf(pack.about));
    entry->setData(detailRole, toQt(printable(pack.about.billing)));
    entry->setData(noteRole, toQt(printable(pack.name)).left(longestNote));
    const std::string version = pack.about.version.empty() ? "" : "Version " + pack.about.version + "\n";
    entry->setToolTip(plainToolTip(toQt(version) + pathText(pack.path)));
    return entry;
}

} // namespace

StartPage::StartPage(Shelf shelf, std::optional<std::uint64_t> seed, Opened opened)
    : shelf_(std::move(shelf)), opened_(std::move(opened)),
      gameList_(makeEntryList("games", "Unfinished games")),
      noGames_(wrappedLabel("noGames", theme::font(), theme::muted)),
      gameProblem_(wrappedLabel("gameProblem", theme::font(), theme::red)),
      resume_(theme::button("resume", "Resume", true)), packList_(makeEntryList("packs", "Packs")),
      introduction_(wrappedLabel("introduction", theme::font(12), theme::muted)), roles_(new RolePicker),
      name_(new QLineEdit), seed_(new QLineEdit(seed ? QString::number(*seed) : QString())),
      practice_(new QCheckBox("&Practice: take turns back, for no score")),
      newProblem_(wrappedLabel("newProblem", theme::font(), theme::red)),
      newNews_(wrappedLabel("newNews", theme::font(12), theme::text)),
      begin_(theme::button("begin", "Begin", true)), edit_(theme::button("editPack", "&Edit", false)),
      remove_(theme::button("removePack", "Re&move", false)),
      toScenarios_(theme::button("toScenarios", "", true)), scenarios_(new ScenarioCard(shelf_)) {
    QVBoxLayout* column = makePageColumn(this, 740, 1260);
    cards_ = column->parentWidget();
    column->setSpacing(theme::margin);
    column->addWidget(makeBanner(), 1);
    auto* cards = new QHBoxLayout;
    cards->setSpacing(theme::margin);
    cards->addWidget(makeGamesCard(), 1);
    cards->addWidget(makeNewGameCard(), 1);
    cards->addWidget(scenarios_, 1);
    column->addLayout(cards, 5);
    listGames();
    listPacks();
    setFocusProxy(std::ranges::any_of(saves_, playable) ? gameList_ : packList_);
    connect(scenarios_, &ScenarioCard::playAsked, this, &StartPage::begin);
    connect(qApp, &QApplication::focusChanged, this, &StartPage::markDefault);
}

QPushButton* StartPage::defaultButton() const {
    if (gameList_->parentWidget()->isAncestorOf(focusWidget()))
        return resume_;
    if (scenarios_->isAncestorOf(focusWidget()))
        return nullptr;
    return toScenarios_->isHidden() || focusWidget() == begin_ ? begin_ : toScenarios_;
}

/// The button that Enter stands for says so.
void StartPage::markDefault() {
    const QPushButton* const meant = defaultButton();
    const auto mark = [meant](QPushButton* button, const QString& words) {
        theme::setPrimary(button, button == meant);
        button->setText(button == meant ? words + " (Enter)" : words);
    };
    mark(resume_, "Resume");
    mark(begin_, toScenarios_->isHidden() ? "Begin" : "Dungeon");
    mark(toScenarios_, "Its scenarios");
    scenarios_->setDefault(meant == nullptr);
}

QWidget* StartPage::makeGamesCard() {
    QVBoxLayout* card = makeCard("Unfinished games");
    noGames_->setText(
        "None yet. Choose a pack and begin.\n\nEvery turn is saved as you play it, so you can close the "
        "window at any moment and find the game here.");
    noGames_->setAlignment(Qt::AlignCenter);
    card->addWidget(noGames_, 1);
    card->addWidget(gameList_, 1);
    card->addWidget(gameProblem_);
    card->addWidget(resume_);
    connect(gameList_, &QListWidget::currentRowChanged, this, &StartPage::explainGame);
    connect(gameList_, &QListWidget::itemDoubleClicked, this, &StartPage::resumeChosen);
    connect(resume_, &QPushButton::clicked, this, &StartPage::resumeChosen);
    return card->parentWidget();
}

QWidget* StartPage::makeNewGameCard() {
    name_->setObjectName("name");
    name_->setMaxLength(longestName);
    name_->setPlaceholderText(toQt(defaultHeroName));
    name_->setText(QSettings().value(nameSetting).toString());
    seed_->setObjectName("seed");
    seed_->setPlaceholderText("random");
    auto* form = new QGridLayout;
    int place = 0;
    for (const auto& [title, field] : {std::pair("Name", name_), std::pair("Seed", seed_)}) {
        field->setAccessibleName(title);
        form->addWidget(theme::label(title, theme::font(12), theme::muted), 0, place);
        form->addWidget(field, 1, place++);
    }
    QVBoxLayout* card = makeCard("New game");
    card->addWidget(packList_, 1);
    card->addWidget(introduction_);
    card->addWidget(roles_);
    card->addSpacing(4);
    card->addLayout(form);
    practice_->setObjectName("practice");
    practice_->setMinimumWidth(1);
    card->addWidget(practice_);
    card->addWidget(newProblem_);
    card->addWidget(newNews_);
    card->addWidget(toScenarios_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(begin_, 1);
    buttons->addWidget(edit_);
    buttons->addWidget(remove_);
    card->addLayout(buttons);
    newProblem_->hide();
    newNews_->hide();
    connect(packList_, &QListWidget::currentRowChanged, this, [this] {
        explainPack();
        scenarios_->choose(chosenPack());
    });
    connect(edit_, &QPushButton::clicked, this, [this] { Q_EMIT editAsked(chosenPack()); });
    connect(remove_, &QPushButton::clicked, this, &StartPage::removePack);
    connect(packList_, &QListWidget::itemDoubleClicked, this, &StartPage::enterPack);
    connect(toScenarios_, &QPushButton::clicked, this, &StartPage::enterPack);
    connect(seed_, &QLineEdit::textChanged, this, &StartPage::checkSeed);
    connect(begin_, &QPushButton::clicked, this, &StartPage::beginChosen);
    return card->parentWidget();
}

void StartPage::listGames() {
    const SaveListing* const before = chosenOf(saves_, gameList_);
    const std::filesystem::path kept = before != nullptr && playable(*before) ? before->path : "";
    gameList_->clear();
    saves_ = shelf_.unfinished();
    for (const SaveListing& save : saves_)
        gameList_->addItem(entryFor(save));
    auto chosen = std::ranges::find(saves_, kept, &SaveListing::path);
    if (chosen == saves_.end())
        chosen = std::ranges::find_if(saves_, playable);
    gameList_->setCurrentRow(chosen == saves_.end() ? 0 : static_cast<int>(chosen - saves_.begin()));
    noGames_->setVisible(saves_.empty());
    gameList_->setVisible(!saves_.empty());
    resume_->setVisible(!saves_.empty());
    explainGame();
}

void StartPage::listPacks() {
    const std::filesystem::path before = chosenPack();
    const QSignalBlocker quietly(packList_);
    packList_->clear();
    packs_ = shelf_.packs().list();
    // The built-in packs that have a billing head the list, in their order.
    for (auto place = packs_.begin(), pack = place; pack != packs_.end(); ++pack) {
        if (!pack->about.billing.empty() && shelf_.packs().builtIn().holds(pack->path))
            std::rotate(place++, pack, pack + 1);
    }
    if (packs_.empty())
        say(newProblem_, "No packs were found; build the program again to make them.");
    for (const PackListing& pack : packs_)
        packList_->addItem(entryFor(pack));
    // The setting holds a built-in pack's name, or another's path.
    const std::filesystem::path last =
        before.empty() ? toPath(QSettings().value(packSetting).toString()) : before;
    const auto chosen = std::ranges::find_if(
        packs_, [&](const PackListing& pack) { return pack.path == last || pack.name == last; });
    packList_->setCurrentRow(chosen == packs_.end() ? 0 : static_cast<int>(chosen - packs_.begin()));
    scenarios_->list(packs_);
    explainPack();
}

void StartPage::explainPack() {
    const PackListing* pack = chosenOf(packs_, packList_);
    QString text = pack != nullptr ? toQt(pack->about.introduction).simplified() : QString();
    if (text.size() > longestIntroduction)
        text = text.left(longestIntroduction) + "…";
    introduction_->setText(text);
    roles_->present(chosenPack());
    begin_->setEnabled(pack != nullptr);
    edit_->setEnabled(pack != nullptr);
    remove_->setVisible(pack != nullptr && !shelf_.packs().builtIn().holds(pack->path));
    toScenarios_->setVisible(pack != nullptr && !pack->scenarios.empty());
    markDefault();
}

std::filesystem::path StartPage::chosenPack() const {
    const PackListing* pack = chosenOf(packs_, packList_);
    return pack != nullptr ? pack->path : "";
}

void StartPage::removePack() {
    const std::filesystem::path path = chosenPack();
    try {
        const std::optional<std::filesystem::path> kept = shelf_.packs().forget(path);
        say(newNews_, toQt(kept ? "Removed from the list. Its file is now " + shown(*kept) + "."
                                : "Removed from the list. Its file is still " + shown(path) + "."));
    } catch (const Error& error) {
        say(newProblem_, toQt(error.what()));
    }
    listPacks();
    packList_->setFocus();
}

void StartPage::explainGame() {
    const SaveListing* save = chosenOf(saves_, gameList_);
    resume_->setEnabled(save != nullptr && playable(*save));
    const bool troubled = save != nullptr && !save->problem.empty();
    say(gameProblem_,
        troubled ? toQt(save->problem) + " The Saves tab can recover a damaged game, or move it to the trash."
                 : QString());
}

void StartPage::resumeChosen() {
    // Even one listed as in use is tried, since its window may have closed by now.
    if (const SaveListing* save = chosenOf(saves_, gameList_))
        resume(save->path);
}

void StartPage::resume(const std::filesystem::path& path) {
    try {
        opened_(shelf_.resume(path));
    } catch (const Error& error) {
        say(gameProblem_, toQt(error.what()));
    }
}

void StartPage::goBack() {
    if (!leftGame_.empty())
        resume(leftGame_);
}

void StartPage::offerAnother(const Score& ended) {
    const auto isIt = [&](const PackListing& pack) { return isPlayedAs(pack.about, ended.packId); };
    const PackListing* chosen = chosenOf(packs_, packList_);
    // Several can share an id, and then the one last begun is the likeliest.
    const bool settled = chosen != nullptr && isIt(*chosen);
    if (const auto same = std::ranges::find_if(packs_, isIt); same != packs_.end() && !settled)
        packList_->setCurrentRow(static_cast<int>(same - packs_.begin()));
    setFocusProxy(packList_);
    chosen = chosenOf(packs_, packList_);
    if (chosen != nullptr && isIt(*chosen) &&
        std::ranges::count(chosen->scenarios, ended.firstLevel, &ScenarioName::id) > 0) {
        scenarios_->choose(chosen->path, ended.status == Status::Won ? LevelPlanId{} : ended.firstLevel);
        setFocusProxy(scenarios_);
    }
}

void StartPage::offer(const std::filesystem::path& pack) {
    listPacks();
    const auto same = std::ranges::find(packs_, pack, &PackListing::path);
    if (same == packs_.end())
        return;
    packList_->setCurrentRow(static_cast<int>(same - packs_.begin()));
    setFocusProxy(packList_);
}

bool StartPage::checkSeed() {
    const QString typed = seed_->text().trimmed();
    const bool good = typed.isEmpty() || parseNumber<std::uint64_t>(typed.toStdString());
    say(newProblem_, good ? QString()
                          : QString("A seed is a whole number from 0 to %1. Leave it empty for a random one.")
                                .arg(std::numeric_limits<quint64>::max()));
    return good;
}

void StartPage::beginChosen() {
    if (!packs_.empty())
        begin(chosenPack(), {});
}

void StartPage::enterPack() {
    if (toScenarios_->isHidden())
        return beginChosen();
    scenarios_->choose(chosenPack());
    scenarios_->setFocus();
}

void StartPage::begin(const std::filesystem::path& pack, LevelPlanId level) {
    if (!checkSeed()) {
        seed_->setFocus();
        return;
    }
    const QString name = name_->text().simplified();
    NewGame start{
        .seed = parseNumber<std::uint64_t>(seed_->text().trimmed().toStdString()).value_or(randomSeed()),
        .level = level};
    if (!name.isEmpty())
        start.heroName = printable(name.toStdString());
    try {
        const auto read = waitOrCancel(window(), "Opening " + pathText(pack.filename()) + "…",
                                       [shelf = shelf_, pack, level] { return shelf.toPlay(pack, level); });
        if (!read)
            return;
        if (!level && !(*read)->races.empty())
            return create(*read, pack, start);
        if (!level)
            start.hero = RolePicker::chosenIn(**read);
        open(*read, pack, start);
    } catch (const Error& error) {
        say(newProblem_, toQt(error.what()).section('\n', 0, 0));
    }
}

void StartPage::create(const std::shared_ptr<const Pack>& pack, const std::filesystem::path& file,
                       const NewGame& start) {
    delete findChild<CreationPage*>();
    auto* const page =
        new CreationPage(pack, start, [this, pack, file](const NewGame& made) { open(pack, file, made); });
    connect(page, &CreationPage::leaveAsked, this, [this, page] {
        page->hide();
        page->deleteLater();
        cards_->show();
        setFocusProxy(packList_);
        setFocus();
    });
    cards_->hide();
    qobject_cast<QGridLayout*>(layout())->addWidget(page, 1, 1);
    page->show();
    setFocusProxy(page);
    setFocus();
}

void StartPage::open(std::shared_ptr<const Pack> pack, const std::filesystem::path& file,
                     const NewGame& start) {
    auto session = shelf_.begin(std::move(pack), start.seed, start,
                                practice_->isChecked() ? GameMarks{GameMark::Practice} : GameMarks{});
    QSettings settings;
    if (!start.level)
        settings.setValue(packSetting, pathText(shelf_.packs().builtIn().holds(file) ? file.stem() : file));
    settings.setValue(nameSetting, start.heroName == defaultHeroName ? QString() : toQt(start.heroName));
    opened_(std::move(session));
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    auto* const button = qobject_cast<QPushButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        goBack();
    else if (!confirms(*event))
        event->ignore();
    else if (button != nullptr)
        button->click();
    else if (gameList_->parentWidget()->isAncestorOf(focusWidget()))
        resumeChosen();
    else if (scenarios_->isAncestorOf(focusWidget()))
        scenarios_->playChosen();
    else
        enterPack();
}

/// A pack may have been saved, or a game renamed, on another tab.
void StartPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous() && std::exchange(wasShown_, true)) {
        listGames();
        listPacks();
    }
}

/// Another window may have saved a pack, or opened, closed or ended a game, while this one was behind it.
void StartPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && std::exchange(wasInactive_, !isActiveWindow()) &&
        isActiveWindow()) {
        listGames();
        listPacks();
    }
    QWidget::changeEvent(event);
}

} // namespace yendor
