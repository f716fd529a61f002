#include "app/window/workshop.h"

#include "app/window/playtest/playtest.h"
#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/document/pack_questions.h"
#include "editor/levels/level_workspace.h"
#include "editor/tables/table_workspace.h"
#include "editor/theme/theme.h"
#include "editor/transfer/level_transfer.h"
#include "editor/transfer/transfer.h"
#include "engine/draw/planning.h"
#include "engine/inspect/excerpt.h"
#include "engine/inspect/repacking.h"

#include <QLabel>
#include <QStackedLayout>

namespace yendor {
namespace {

constexpr const char* refusalTopic = "playtestRefusal";

QWidget* makeEmptyPage() {
    QLabel* page = theme::label({}, theme::font(), theme::muted);
    followKeys(page, [page] {
        page->setText(
            tr("No pack is open.\n\n%1 starts one from a copy of another, and %2 opens a file.")
                .arg(keyOrEntry(*page, Qt::CTRL | Qt::Key_N), keyOrEntry(*page, Qt::CTRL | Qt::Key_O)));
    });
    page->setObjectName("noPack");
    page->setAlignment(Qt::AlignCenter);
    page->setWordWrap(true);
    return page;
}

} // namespace

Workshop::Workshop(Shelf shelf, NoticeBoard& notices)
    : shelf_(std::move(shelf)), notices_(&notices), keeper_(document_, shelf_.packs(), notices),
      pages_(new QStackedLayout(this)) {
    pages_->addWidget(makeEmptyPage());
    connect(&document_, &PackDocument::placeWanted, this, &Workshop::goTo);
    connect(&document_, &PackDocument::replaced, this, [this] { followed_.reset(); });
    connect(&document_, &PackDocument::changed, this, [this] { notices_->withdraw(refusalTopic); });
    connect(&keeper_, &PackKeeper::fileUsed, this, [this] { followed_.reset(); });
    connect(&keeper_, &PackKeeper::changed, this, &Workshop::announce);
    connect(&keeper_, &PackKeeper::compareAsked, this, [this](const std::filesystem::path& theirs) {
        comparePacks(window(), document_, {{tr("The other program’s version"), theirs}});
    });
}

Workshop::~Workshop() {
    // They refer to the document and the odds, which would otherwise go first.
    disconnect(&document_, nullptr, this, nullptr);
    disconnect(&keeper_, nullptr, this, nullptr);
    delete playtest_;
    for (const auto& [tab, editor] : editors_)
        delete editor;
}

QList<QMenu*> Workshop::menus() const {
    const auto* page = qobject_cast<Workspace*>(pages_->currentWidget());
    if (page == nullptr)
        return {};
    return page == editor() ? page->menus() + ownMenus_ : page->menus();
}

PackEditor* Workshop::editor() const {
    return qobject_cast<PackEditor*>(pages_->currentWidget());
}

const Session* Workshop::playtestSession() const {
    return playtest_ != nullptr && pages_->currentWidget() == playtest_ ? playtest_->session() : nullptr;
}

Odds& Workshop::odds() {
    if (!odds_)
        odds_ = std::make_unique<Odds>(document_);
    return *odds_;
}

PackEditor& Workshop::editorFor(EditorTab tab) {
    if (ownMenus_.empty())
        ownMenus_ = {makePlaytestMenu()};
    PackEditor*& editor = editors_[tab];
    if (editor == nullptr) {
        if (tab == EditorTab::Levels)
            editor = new LevelWorkspace(document_);
        else
            editor = new TableWorkspace(tab, document_, odds());
        pages_->addWidget(editor);
        connect(editor, &Workspace::menusChanged, this, &Workspace::menusChanged);
        connect(editor, &PackEditor::playtestAsked, this, &Workshop::playtestAt);
        connect(editor, &PackEditor::labAsked, this, &Workshop::askLab);
        connect(editor, &PackEditor::copyAsked, this,
                [this](TableId table) { copyFromPack(window(), document_, table, otherPacks()); });
    }
    return *editor;
}

void Workshop::present(QWidget* page) {
    pages_->setCurrentWidget(page);
    setFocusProxy(page);
    Q_EMIT wanted(tab_);
}

void Workshop::showTab(EditorTab tab) {
    tab_ = tab;
    present(document_.isOpen() ? &editorFor(tab) : pages_->widget(0));
}

void Workshop::goTo(const Place& place) {
    const bool drawn = place.table == TableId::Levels || place.table == TableId::Plan;
    const EditorTab home = drawn ? EditorTab::Levels : tabOf(place.table);
    const EditorTab tab = editors_.contains(tab_) && editorFor(tab_).isEditing(place) ? tab_ : home;
    if (!isVisible() || editor() != &editorFor(tab))
        showTab(tab);
    editorFor(tab).goTo(place);
}

void Workshop::announce() {
    const QString mark = keeper_.hasUnsavedWork() ? " •" : "";
    Q_EMIT subjectChanged(keeper_.name() + mark);
    Q_EMIT detailChanged(
        (keeper_.file().empty() ? tr("%1  (no file yet)").arg(keeper_.name()) : keeper_.name()) + mark);
}

void Workshop::follow(const PackChoice& choice) {
    if (!choice.pack && choice.file.empty())
        return;
    const std::string source = choice.pack ? choice.pack->about.id : choice.file.string();
    const bool untouched = followed_ && document_.history().count() == 0 && !keeper_.hasUnsavedWork();
    if (document_.isOpen() && (!untouched || followed_ == source))
        return;
    if (choice.pack ? keeper_.openCopyOf(*choice.pack) : keeper_.open(choice.file))
        followed_ = source;
}

void Workshop::startNew() {
    const std::optional<std::filesystem::path> model = askForModel(window(), shelf_.packs());
    if (model && keeper_.openCopyOf(*model))
        showTab(tab_);
}

void Workshop::edit(const std::filesystem::path& path) {
    if (!keeper_.open(path))
        return;
    followed_.reset();
    showTab(tab_);
}

bool Workshop::import(const std::filesystem::path& path) {
    if (editor() == nullptr)
        return false;
    if (holdsMonsters(path))
        goTo({TableId::Monsters});
    else if (holdsMaps(path))
        showTab(EditorTab::Levels);
    editor()->import(path);
    return true;
}

void Workshop::addScenario(const Game& game) {
    if (!document_.isOpen() || !document_.finishTyping())
        return showTab(tab_);
    requirePlayable(document_.pack(), "The pack that is open in the editor");
    const Repacked repacked = repack(game, document_.sharedPack());
    Pack result = document_.pack();
    const Place place{TableId::Levels, addLevel(result, scenarioOf(repacked.game)).value};
    document_.commit(tr("add a scenario"), place, std::move(result));
    goTo(place);
    QStringList notes;
    for (const std::string& note : repacked.notes)
        notes << translated(printable(note));
    if (!notes.empty())
        notices_->post("scenarioNotes",
                       {Notice::Kind::Warning,
                        tr("The open pack is not the game's own. %1").arg(notes.mid(0, 3).join(' '))});
}

std::vector<KnownPack> Workshop::otherPacks() {
    std::vector<KnownPack> others;
    for (const PackListing& pack : shelf_.packs().list()) {
        if (pack.path != keeper_.file())
            others.push_back({titleOf(pack.about) + "  ·  " + nameText(pack.name), pack.path});
    }
    return others;
}

void Workshop::compare() {
    comparePacks(window(), document_, otherPacks());
}

QMenu* Workshop::makePlaytestMenu() {
    auto* menu = new QMenu(tr("&Playtest"), this);
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         const std::function<void()>& act) {
        addMenuEntry(*menu, name, text, key, this, act);
    };
    add("playThis", tr("&Play this"), Qt::Key_F5, [this] { playtest(); });
    add("playFromDepth", tr("Play from a &depth…"), Qt::CTRL | Qt::Key_F5,
        [this] { enterPlaytest([this](Playtest& test) { return test.startAtDepth(editor()->place()); }); });
    menu->addSeparator();
    add("resumePlaytest", tr("&Resume the last playtest"), Qt::Key_F7,
        [this] { enterPlaytest(&Playtest::resume); });
    add("retryPlaytest", tr("Re&try it with these edits"), Qt::SHIFT | Qt::Key_F5,
        [this] { enterPlaytest(&Playtest::retry); });
    menu->addSeparator();
    add("askLab", tr("Ask the &Lab: easier or harder?"), Qt::Key_F12, [this] { askLab(); });
    return menu;
}

void Workshop::playtest() {
    if (editor() != nullptr)
        playtestAt(editor()->place());
}

void Workshop::askLab() {
    if (document_.finishTyping())
        Q_EMIT labAsked();
}

void Workshop::playtestAt(const Place& place) {
    // A place in the graph is played in the game that the graph shows.
    std::optional<std::uint64_t> seed;
    if (auto* const levels = qobject_cast<LevelWorkspace*>(editor());
        levels != nullptr && levels->plan().selection() == place)
        seed = levels->plan().seed();
    enterPlaytest([&](Playtest& test) { return test.start(place, seed); });
}

void Workshop::enterPlaytest(const std::function<bool(Playtest&)>& begin) {
    if (playtest_ == nullptr) {
        playtest_ = new Playtest(shelf_, document_, odds());
        pages_->addWidget(playtest_);
        connect(playtest_, &Workspace::menusChanged, this, &Workspace::menusChanged);
        connect(playtest_, &Playtest::refused, this, &Workshop::explainRefusal);
        connect(playtest_, &Playtest::leaveAsked, this, [this] { goTo(editorFor(tab_).place()); });
    }
    notices_->withdraw(refusalTopic);
    if (begin(*playtest_))
        present(playtest_);
}

void Workshop::explainRefusal(const QString& why) {
    Notice notice{Notice::Kind::Failure, why};
    const std::vector<Problem> problems = document_.problemsNow();
    if (!problems.empty() && problems.front().severity == Severity::Error) {
        const auto visit = [this, place = problems.front().place()] { goTo(place); };
        notice.answers.insert(notice.answers.begin(), {"goToError", tr("&Go to the error"), visit});
    }
    notices_->post(refusalTopic, notice);
}

} // namespace yendor
