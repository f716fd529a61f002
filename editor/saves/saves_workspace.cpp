#include "editor/saves/saves_workspace.h"

#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/frame/commands.h"
#include "editor/frame/panels.h"
#include "editor/saves/edit_bar.h"
#include "editor/saves/inspector.h"
#include "editor/saves/log_tab.h"
#include "editor/saves/save_list_view.h"
#include "editor/saves/save_map.h"
#include "editor/saves/timeline.h"
#include "editor/saves/transport.h"
#include "engine/store/disk.h"
#include "engine/world/geography.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace yendor {
namespace {

constexpr int listWidth = 250;
constexpr int narrowestList = 190;
constexpr int roomForAll = 1200; ///< In a narrower window, the list makes way for the tools of an edit.
constexpr int inspectorWidth = 400;
constexpr int narrowestInspector = 350;
constexpr int timelineHeight = 210;
constexpr int levelChooserWidth = 200;
constexpr int mostLevelsListed = 32;

/// A control that has the keyboard has first call on its own keys, which would otherwise move the timeline or
/// leave the tab.
class KeyKeeper : public QObject {
public:
    using QObject::QObject;

    void keep(QWidget* control, QList<int> keys) {
        keys_[control] = std::move(keys);
        control->installEventFilter(this);
    }

    bool eventFilter(QObject* control, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto& key = dynamic_cast<QKeyEvent&>(*event);
        event->setAccepted(key.modifiers() == Qt::NoModifier && keys_.value(control).contains(key.key()));
        return event->isAccepted();
    }

private:
    QHash<const QObject*, QList<int>> keys_;
};

void keepKeysOfControls(QWidget& workspace) {
    auto* const keeper = new KeyKeeper(&workspace);
    for (QPushButton* const button : workspace.findChildren<QPushButton*>())
        keeper->keep(button, {Qt::Key_Space});
    for (QTabBar* const tabs : workspace.findChildren<QTabBar*>())
        keeper->keep(tabs, {Qt::Key_Left, Qt::Key_Right});
    for (QComboBox* const box : workspace.findChildren<QComboBox*>()) {
        keeper->keep(box, {Qt::Key_Space});
        keeper->keep(box->view(), {Qt::Key_Escape, Qt::Key_Space, Qt::Key_Home, Qt::Key_End});
    }
}

QString troubleIn(const Verdict& verdict) {
    if (verdict.sound())
        return {};
    if (verdict.gaps.empty() || !verdict.gaps.front().damage.empty())
        return tr("This save %1. Recover, in the Save menu, writes what is sound to a new file.")
            .arg(translated(toText(verdict)));
    return tr("From turn %1, the hatched turns no longer replay as they were played: the rules have changed "
              "since, or the file has. Their checkpoints can still be seen and played on from.")
        .arg(grouped(verdict.gaps.front().turn));
}

} // namespace

SavesWorkspace::SavesWorkspace(SaveSurroundings surroundings, NoticeBoard& notices)
    : surroundings_(std::move(surroundings)),
      save_([this](const SavedGame& saved) { return stakeOf(saved); }), list_(new SaveListView),
      map_(new SaveMap(save_)), inspector_(new Inspector(save_)),
      commands_(new SaveCommands(*this, surroundings_, notices, {save_, *list_, *map_, *inspector_})),
      pages_(new QStackedWidget), closedText_(theme::label("", theme::font(), theme::muted)),
      trouble_(theme::label("", theme::font(12), theme::accent)), status_(new StatusLine) {
    pages_->addWidget(makeClosedPage());
    pages_->addWidget(makeOpenPage());
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(list_);
    row->addWidget(pages_, 1);
    QVBoxLayout* const column = columnIn(this);
    column->addLayout(row, 1);
    column->addWidget(status_);
    setFocusProxy(list_);
    keepKeysOfControls(*this);
    theme::follow(this, [this] { shareRoom(); });

    connect(list_, &SaveListView::chosen, &save_, &OpenSave::open);
    connect(commands_, &SaveCommands::filesChanged, this, &SavesWorkspace::inspect);
    connect(map_, &SaveMap::picked, inspector_, &Inspector::reveal);
    connect(inspector_, &Inspector::tabChanged, this, &SavesWorkspace::shareRoom);
    connect(&save_, &OpenSave::changed, this, &SavesWorkspace::refresh);
    connect(&save_, &OpenSave::verified, this, &SavesWorkspace::showStanding);
}

SavesWorkspace::~SavesWorkspace() {
    // They refer to the open save, which would otherwise go first.
    disconnect(&save_, nullptr, nullptr, nullptr);
    delete commands_;
    delete pages_;
}

QWidget* SavesWorkspace::makeClosedPage() {
    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    closedText_->setObjectName("noSave");
    closedText_->setAlignment(Qt::AlignCenter);
    closedText_->setWordWrap(true);
    recover_ = buttonFor(commands_->command("recover"));
    theme::setPrimary(recover_, true);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(4 * theme::margin, 0, 4 * theme::margin, 0);
    column->setSpacing(theme::margin);
    column->addStretch();
    column->addWidget(closedText_);
    column->addWidget(recover_, 0, Qt::AlignHCenter);
    column->addStretch();
    return page;
}

QWidget* SavesWorkspace::makeMapPanel() {
    const auto button = [this](const char* command, const QString& words) {
        QPushButton* const made = buttonFor(commands_->command(command));
        made->setText(words);
        return made;
    };
    heroView_ = button("heroView", {});
    wholeView_ = button("wholeView", tr("Everything"));
    pin_ = button("pin", {});
    edit_ = button("editCopy", {});
    playOn_ = button("playOn", {});

    for (QPushButton* const view : {heroView_, wholeView_}) {
        view->setCheckable(true);
        connect(view, &QPushButton::clicked, this, &SavesWorkspace::refresh);
    }
    auto* tools = new QWidget;
    tools->setLayout(flowLayout(6));
    for (QPushButton* const each : {heroView_, wholeView_, pin_, edit_, playOn_})
        tools->layout()->addWidget(each);
    level_ = new QComboBox;
    level_->setObjectName("saveLevel");
    level_->setAccessibleName(tr("Level in view"));

    theme::fixHeight(level_, theme::controlHeight);
    level_->setFocusPolicy(Qt::TabFocus);
    level_->setMaxVisibleItems(mostLevelsListed);

    connect(level_, &QComboBox::activated, this, [this](int index) {
        commands_->visit(level_->itemData(index).toInt());
        listLevels();
    });
    tools->layout()->addWidget(level_);
    auto* edits = new EditBar(save_, *map_, commands_->editMenu());
    connect(edits, &EditBar::added, inspector_, &Inspector::reveal);
    connect(edits, &EditBar::refused, commands_, &SaveCommands::complain);
    trouble_->setObjectName("saveTrouble");
    trouble_->setWordWrap(true);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(12, 10, 12, 4);
    top->setSpacing(6);
    for (QWidget* const each : std::array<QWidget*, 3>{tools, edits, trouble_})
        top->addWidget(each);
    auto* panel = new QWidget;
    panel->setBackgroundRole(QPalette::Base);
    panel->setAutoFillBackground(true);
    QVBoxLayout* const column = columnIn(panel);
    column->addLayout(top);
    column->addWidget(map_, 1);
    return panel;
}

QWidget* SavesWorkspace::makeOpenPage() {
    auto* transport = new Transport(save_, commands_->timelineMenu());
    connect(&inspector_->log(), &LogTab::found, transport,
            [transport](const std::vector<int>& turns) { transport->timeline().setTicks(turns); });
    across_ = splitterOf(Qt::Horizontal, "saveInspector", makeMapPanel(), inspector_, inspectorWidth);
    down_ = splitterOf(Qt::Vertical, "saveTimeline", across_, transport, timelineHeight);
    return down_;
}

void SavesWorkspace::inspect(const std::filesystem::path& path) {
    if (save_.edited() && !path.empty() && path != save_.path())
        commands_->complain(tr("Play on from these edits, or discard them, before looking at another game."));
    const std::filesystem::path wanted = path.empty() || save_.edited() ? save_.path() : path;
    std::vector<std::filesystem::path> files = surroundings_.files();
    const auto listed = [&](const std::filesystem::path& file) {
        return std::ranges::find(files, identityOf(file), identityOf);
    };
    if (!wanted.empty() && std::ranges::count(files, wanted) + std::ranges::count(visitors_, wanted) == 0)
        visitors_.push_back(wanted);
    for (const std::filesystem::path& visitor : visitors_) {
        if (identityOf(visitor) && listed(visitor) == files.end())
            files.push_back(visitor);
    }
    const auto same =
        std::ranges::count(files, wanted) > 0 ? std::ranges::find(files, wanted) : listed(wanted);
    const std::filesystem::path entry = same != files.end() ? *same : "";
    list_->list(std::move(files), surroundings_.profile.seenThrough());
    if (!entry.empty())
        list_->choose(entry);
    const std::filesystem::path chosen = list_->current() != nullptr ? list_->current()->path : "";
    if (chosen != save_.path() && !save_.edited())
        save_.open(chosen);
    else
        save_.catchUp();
    refresh();
}

void SavesWorkspace::offerInstalledPack(const std::filesystem::path& path) {
    inspect(path);
    if (save_.edited())
        return;
    save_.open(std::filesystem::path(save_.path()));
    awaitingOffer_ = save_.path();
}

/// A fork has the seed, the appearances and the levels of the game that it came from.
std::string SavesWorkspace::stakeOf(const SavedGame& saved) const {
    const std::string& origin = saved.provenance.origin;
    const auto isLiveOrigin = [&](const SaveListing& each) {
        return each.id == origin && each.status == Status::Playing && each.provenance.marks.empty();
    };
    std::string id;
    if (saved.game.state().status == Status::Playing && saved.provenance.marks.empty())
        id = saved.id;
    else if (!origin.empty() && std::ranges::any_of(list_->saves(), isLiveOrigin))
        id = origin;
    return surroundings_.profile.seenThrough().contains(id) ? "" : id;
}

void SavesWorkspace::refresh() {
    const bool reading = !save_.isOpen() && !save_.path().empty() && save_.problem().isEmpty();
    // Most saves are read in a moment, and the page should not blink meanwhile.
    if (!reading)
        pages_->setCurrentIndex(save_.isOpen() ? 1 : 0);
    closedText_->setText(
        reading ? tr("Reading…")
        : save_.path().empty()
            ? tr("There are no saved games yet. Every game is saved as it is played: begin one under "
                 "Play.\n\n%1 opens a save that someone has sent you.")
                  .arg(keyOrEntry(*this, Qt::CTRL | Qt::Key_O))
            : save_.problem());
    recover_->setVisible(!save_.problem().isEmpty());
    if (list_->isEnabled() == save_.editing()) {
        list_->setEnabled(!save_.editing());
        shareRoom();
    }
    for (QPushButton* const view : {heroView_, wholeView_}) {
        view->setChecked((view == heroView_) == (save_.knowledge() == Knowledge::Hero));
        theme::setPrimary(view, view->isChecked());
    }
    pin_->setText(save_.pinned() ? tr("Stop comparing") : tr("Compare"));
    edit_->setText(save_.editing() ? tr("Discard the edits") : tr("Edit a copy"));
    listLevels();
    showStanding();
    if (save_.isOpen() && std::exchange(awaitingOffer_, {}) == save_.path())
        commands_->playOn(SaveCommands::Prefer::Installed);
}

void SavesWorkspace::listLevels() {
    if (!save_.isOpen())
        return;
    const GameState& state = save_.game().state();
    level_->clear();
    for (const int depth : depthsOf(state)) {
        const QString name = translatedName(capitalized(placeName(save_.game().pack(), state.seed, depth)));
        level_->addItem(depth == state.level->depth ? name + "  @" : name, depth);
    }
    level_->setCurrentIndex(level_->findData(save_.dossier().depth));
    level_->setEnabled(!save_.editing());
    level_->setVisible(save_.game().pack().rules.levelsPersist);
}

void SavesWorkspace::showStanding() {
    const QString name = fileNameText(save_.path());
    Q_EMIT subjectChanged(name);
    if (!save_.isOpen()) {
        Q_EMIT detailChanged(name);
        status_->say({}, {}, theme::muted);
        return;
    }
    const std::optional<Verdict>& verdict = save_.verdict();
    const QString trouble = verdict ? troubleIn(*verdict) : QString();
    trouble_->setText(trouble);
    trouble_->setVisible(!trouble.isEmpty());
    Q_EMIT detailChanged(name + "  ·  " +
                         (!verdict           ? tr("verifying…")
                          : verdict->sound() ? tr("verified")
                                             : tr("not verified")));

    const SavedGame& latest = save_.history().latest();
    QStringList counts{save_.editing() ? tr("Editing a copy") : tr("Read only"),
                       trn("%n turn", "%n turns", latest.game.state().turn),
                       trn("%n checkpoint", "%n checkpoints", std::ssize(save_.checkpoints()))};
    if (!latest.provenance.marks.empty())
        counts << translated(capitalized(toText(latest.provenance.marks)));
    const QString playKey = keyOrEntry(*this, Qt::Key_F5);
    const QString hint =
        save_.editing()
            ? tr("%1 plays on with these edits        Esc discards them").arg(playKey)
            : tr("← →  step        Shift+← →  events        Space  play        %1  play on").arg(playKey);
    status_->say(counts, save_.caveat().isEmpty() ? hint : save_.caveat(),
                 save_.caveat().isEmpty() ? theme::muted : theme::accent);
}

/// A query's result needs more room than the map does.
void SavesWorkspace::shareRoom() {
    list_->setFixedWidth(std::clamp(width() / 5, narrowestList, theme::scaled(listWidth)));
    list_->setHidden(save_.editing() && width() < theme::scaled(roomForAll));
    const int room = width() - (list_->isHidden() ? 0 : list_->width());
    const bool roomy = width() >= theme::scaled(roomForAll);
    heroView_->setText(roomy ? tr("As the hero saw it") : tr("As seen"));
    playOn_->setText(roomy ? tr("Play on from this turn") : tr("Play on"));
    // They are bold when chosen, and must not move then.
    for (QPushButton* const view : {heroView_, wholeView_})
        view->setMinimumWidth(QFontMetrics(theme::font(13, QFont::Bold)).horizontalAdvance(view->text()) +
                              theme::scaled(30));
    level_->setFixedWidth(theme::scaled(roomy ? levelChooserWidth : levelChooserWidth * 3 / 4));
    const bool query = inspector_->tab() == Inspector::Tab::Sql;
    restrain(*across_, room,
             query ? room * 3 / 5
                   : std::clamp(room / 3, std::min(theme::scaled(narrowestInspector), room / 2),
                                theme::scaled(inspectorWidth)),
             1);
    restrain(*down_, height() - status_->height(), theme::scaled(timelineHeight), 4);
}

void SavesWorkspace::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

/// Another window may have played on, or made new saves, while this one was behind it.
void SavesWorkspace::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && isVisible())
        inspect();
    Workspace::changeEvent(event);
}

} // namespace yendor
