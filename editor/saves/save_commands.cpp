#include "editor/saves/save_commands.h"

#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "editor/base/waiting.h"
#include "editor/frame/dialogs.h"
#include "editor/saves/inspector.h"
#include "editor/saves/log_tab.h"
#include "editor/saves/open_save.h"
#include "editor/saves/save_files.h"
#include "editor/saves/save_list_view.h"
#include "editor/saves/save_map.h"
#include "engine/store/disk.h"
#include "engine/store/salvage.h"
#include "engine/store/save_care.h"

#include <QDesktopServices>
#include <QDialog>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QUrl>

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr const char* noticeTopic = "savesNotice";

/// For what cannot be taken back, so Enter alone declines.
void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& decline,
             const QString& agree, const std::function<void()>& proceed) {
    QLabel* const body = theme::label(consequence, theme::font(), theme::muted);
    body->setObjectName("consequence");
    body->setWordWrap(true);
    QPushButton* const no = theme::button("decline", decline, true);
    const QDialog* const dialog = openDialog(parent, "confirmDialog", question, body,
                                             {no, theme::button("agree", agree, false)}, {500, 170});
    no->setDefault(true);
    no->setFocus();
    QObject::connect(dialog, &QDialog::accepted, parent, proceed);
}

void askToDiscard(QWidget* parent, const std::function<void()>& proceed) {
    confirm(parent, tr("Discard the edits to this turn?"), tr("They are kept only by playing on from them."),
            tr("&Keep editing"), tr("&Discard"), proceed);
}

} // namespace

SaveCommands::SaveCommands(QWidget& workspace, const SaveSurroundings& surroundings, NoticeBoard& notices,
                           Parts parts)
    : workspace_(&workspace), surroundings_(&surroundings), notices_(&notices), parts_(parts) {
    menus_ = {makeSaveMenu(), new QMenu(tr("&Timeline"), workspace_), makeBranchMenu(), makeViewMenu()};
    connect(&parts_.save, &OpenSave::changed, this, &SaveCommands::enable);
    connect(&parts_.save, &OpenSave::verified, this, &SaveCommands::enable);
    enable();
}

QAction* SaveCommands::add(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                           Test enabled, const std::function<void()>& act) {
    QAction* const action = addMenuEntry(menu, name, text, key, this, [this, act] { attempt(act); });
    commands_.emplace_back(action, std::move(enabled));
    return action;
}

QAction* SaveCommands::command(const QString& name) const {
    return std::ranges::find(commands_, name, [](const auto& each) { return each.first->objectName(); })
        ->first;
}

void SaveCommands::enable() {
    for (const auto& [action, enabled] : commands_)
        action->setEnabled(!enabled || enabled());
}

void SaveCommands::attempt(const std::function<void()>& act) {
    notices_->withdraw(noticeTopic);
    try {
        act();
    } catch (const Error& error) {
        complain(sentenceOf(error));
    }
}

void SaveCommands::complain(const QString& failure) {
    notices_->post(noticeTopic, {Notice::Kind::Failure, failure});
}

void SaveCommands::tell(const QString& news) {
    notices_->post(noticeTopic, {Notice::Kind::News, news});
}

void SaveCommands::tellOfFile(const QString& news, const std::optional<fs::path>& file) {
    if (file)
        tell(news.arg(toQt(shown(*file))));
}

QMenu* SaveCommands::makeSaveMenu() {
    auto* menu = new QMenu(tr("&Save"), workspace_);
    OpenSave* const save = &parts_.save;
    const Test chosen = [save] { return !save->path().empty() && !save->editing(); };
    const Test open = [save] { return save->isOpen() && !save->editing(); };
    const Test lasting = [this, save, chosen] {
        return chosen() && save->path().parent_path() != surroundings_->playtestFolder;
    };
    const auto rename = [this, save] {
        askToRename(workspace_, save->path(), [this, from = save->path()](const fs::path& to) {
            surroundings_->renamed(from, to);
            Q_EMIT filesChanged(to);
        });
    };
    parts_.list.entries().addActions({
        add(
            *menu, "resumeSave", tr("&Resume this game"), Qt::CTRL | Qt::Key_R,
            [save, open] {
                return open() && save->history().latest().game.state().status == Status::Playing;
            },
            [this, save] { surroundings_->play(save->path()); }),
        add(*menu, "renameSave", tr("Re&name…"), Qt::Key_F2, lasting, rename),
        add(*menu, "duplicateSave", tr("&Duplicate"), Qt::CTRL | Qt::Key_D, open, [this] { duplicate(); }),
        add(*menu, "trashSave", tr("Move to the &trash"), Qt::Key_Delete, chosen, [this] { trash(); }),
        add(*menu, "showSave", tr("Show in its &folder"), {}, chosen,
            [save] {
                QDesktopServices::openUrl(
                    QUrl::fromLocalFile(pathText(targetOf(save->path()).parent_path())));
            }),
        add(*menu, "sendSave", tr("Save a &copy to send…"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, open,
            [this, save] { tellOfFile(tr("The copy is in %1."), saveCopyToSend(workspace_, save->path())); }),
    });
    // Elsewhere, Delete is for a thing in the game.
    command("trashSave")->setShortcutContext(Qt::WidgetShortcut);
    add(
        *menu, "recover", tr("Reco&ver into a new file"), {},
        [save] {
            return !save->problem().isEmpty() ||
                   (save->isOpen() && save->verdict() && !save->verdict()->sound());
        },
        [this] { recover(); });
    menu->addSeparator();
    add(*menu, "exportStory", tr("Export the &story…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, open,
        [this, save] { tellOfFile(tr("The story is in %1."), exportStory(workspace_, save->history())); });
    add(*menu, "exportMap", tr("Export the &map…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, open, [this, save] {
        const QString stem =
            tr("%1 at turn %2")
                .arg(pathText(save->path().stem()), QString::number(save->game().state().turn));
        tellOfFile(tr("The map is in %1."),
                   exportMap(workspace_, sceneOf(save->game(), save->dossier()), stem));
    });
    menu->addSeparator();
    add(*menu, "filterSaves", tr("Fi&lter the list"), Qt::CTRL | Qt::Key_L, chosen,
        [this] { parts_.list.findChild<QLineEdit*>()->setFocus(); });
    add(*menu, "leaveSaves", tr("&Back"), Qt::Key_Escape, {}, [this] { escape(); });
    return menu;
}

QMenu* SaveCommands::makeBranchMenu() {
    auto* menu = new QMenu(tr("&Branch"), workspace_);
    OpenSave* const save = &parts_.save;
    const Test open = [save] { return save->isOpen(); };
    add(*menu, "playOn", tr("&Play on from this turn…"), Qt::Key_F5, open,
        [this] { playOn(Prefer::Edited); });
    add(*menu, "sendLevel", tr("Send this &level to the editor"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, open,
        [this, save] {
            reveal([this, save] {
                stepBackFromTheEnd();
                if (save->finishTyping())
                    surroundings_->sendToEditor(save->game());
            });
        });
    menu->addSeparator();
    add(*menu, "editCopy", tr("&Edit a copy, or stop"), Qt::CTRL | Qt::Key_E, open,
        [this] { toggleEditing(); });
    return menu;
}

QMenu* SaveCommands::makeViewMenu() {
    auto* menu = new QMenu(tr("&View"), workspace_);
    OpenSave* const save = &parts_.save;
    SaveMap* const map = &parts_.map;
    Inspector* const inspector = &parts_.inspector;
    const Test open = [save] { return save->isOpen(); };
    const Test free = [save] { return save->isOpen() && !save->editing(); };
    add(*menu, "heroView", tr("As the &hero saw it"), Qt::Key_F3, free,
        [save] { save->setKnowledge(Knowledge::Hero); });
    add(*menu, "wholeView", tr("&Everything"), Qt::Key_F4, open, [this] { reveal(); });
    const Test wide = [save, free] { return free() && !keptLevelsOf(save->game().state()).empty(); };
    add(*menu, "levelAbove", tr("The level &above"), Qt::ALT | Qt::Key_PageUp, wide,
        [this] { stepThroughLevels(-1); });
    add(*menu, "levelBelow", tr("The level belo&w"), Qt::ALT | Qt::Key_PageDown, wide,
        [this] { stepThroughLevels(1); });
    add(*menu, "herosLevel", tr("The hero’s &level"), Qt::ALT | Qt::Key_Home, wide,
        [save] { save->visit(std::nullopt); });
    add(*menu, "pin", tr("&Compare others with this turn, or stop"), Qt::CTRL | Qt::Key_P, free,
        [save, inspector] {
            save->setPinned(!save->pinned());
            inspector->showTab(Inspector::Tab::Changes);
        });
    add(*menu, "bookkeeping", tr("&Bookkeeping among the changes"), Qt::CTRL | Qt::Key_B, {},
        [this, inspector] {
            inspector->setDetail(command("bookkeeping")->isChecked() ? Detail::Bookkeeping : Detail::Usual);
        })
        ->setCheckable(true);
    menu->addSeparator();
    for (int index = 0; const char* const name : Inspector::tabNames) {
        add(*menu, name, tr(name), Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index), open,
            [inspector, index] { inspector->showTab(static_cast<Inspector::Tab>(index)); });
        ++index;
    }
    add(*menu, "search", tr("&Search the messages"), QKeySequence::Find, open, [inspector] {
        inspector->showTab(Inspector::Tab::Log);
        inspector->log().beginSearch();
    });
    menu->addSeparator();
    add(*menu, "zoomIn", tr("Zoom &in"), {}, open, [map] {
        map->zoomBy(1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add(*menu, "zoomOut", tr("Zoom &out"), Qt::CTRL | Qt::Key_Minus, open, [map] { map->zoomBy(-1); });
    add(*menu, "zoomToFit", tr("&Fit what is known"), Qt::CTRL | Qt::Key_0, open,
        [map] { map->setZoom(std::nullopt); });
    return menu;
}

void SaveCommands::duplicate() {
    const fs::path from = parts_.save.path();
    fs::path copy;
    waitFor(workspace_, tr("Copying the game…"), [&] {
        if (from.parent_path() == surroundings_->playtestFolder)
            copySave(from, copy = newSavePath(surroundings_->profile.savesFolder(), from.stem().string()));
        else
            copy = duplicateSave(from);
    });
    const bool scored = !parts_.save.stake().empty();
    Q_EMIT filesChanged(copy);
    if (scored)
        tell(tr("The two are one game to the score list, which takes whichever ends first."));
}

void SaveCommands::trash() {
    const fs::path path = parts_.save.path();
    const std::vector<SaveListing>& saves = parts_.list.saves();
    const auto row = static_cast<std::size_t>(parts_.list.entries().currentRow());
    const fs::path neighbour = saves.size() < 2 ? "" : saves[row + 1 < saves.size() ? row + 1 : row - 1].path;
    discardSave(path, [](const fs::path& file) { return QFile::moveToTrash(pathText(file)); });
    Q_EMIT filesChanged(neighbour);
    tell(tr("%1 is in the trash.").arg(toQt(shown(path.filename()))));
}

void SaveCommands::recover() {
    const fs::path damaged = parts_.save.path();
    const fs::path out =
        newSavePath(surroundings_->profile.savesFolder(), damaged.stem().string() + " recovered");
    const std::vector<std::shared_ptr<const Pack>> standIns = surroundings_->allPacks();
    Salvage salvage;
    waitFor(workspace_, tr("Recovering the game…"), [&] { salvage = salvageSave(damaged, out, standIns); });
    Q_EMIT filesChanged(out);
    notices_->post(noticeTopic, {Notice::Kind::Warning, translated(salvage.account)});
}

void SaveCommands::reveal(const std::function<void()>& then) {
    OpenSave* const save = &parts_.save;
    const std::string stake = save->stake();
    const auto proceed = [this, save, stake, then, id = save->history().latest().id] {
        if (!save->isOpen() || save->history().latest().id != id)
            return;
        if (const std::string failure = stake.empty() ? "" : surroundings_->profile.markSeenThrough(stake);
            !failure.empty())
            fail("The game cannot be marked as seen through, so it keeps its secrets. {}", failure);
        save->setKnowledge(Knowledge::Everything);
        if (!stake.empty())
            Q_EMIT filesChanged({});
        if (then)
            then();
    };
    if (stake.empty())
        return proceed();
    const bool own = stake == save->history().latest().id;
    confirm(workspace_, tr("Show what the hero does not know?"),
            own ? tr("This game is not over. Once you have seen its secrets, it stays off the score list for "
                     "good.")
                : tr("This game shares its secrets with the unfinished game that it came from, which would "
                     "then stay off the score list for good."),
            tr("&Keep them hidden"), tr("&Show everything"), [this, proceed] { attempt(proceed); });
}

void SaveCommands::visit(int depth) {
    if (depth == parts_.save.game().state().level->depth)
        parts_.save.visit(std::nullopt);
    else
        reveal([this, depth] { parts_.save.visit(depth); });
}

void SaveCommands::stepThroughLevels(int way) {
    const std::vector<int> depths = depthsOf(parts_.save.game().state());
    const auto here = std::ranges::find(depths, parts_.save.dossier().depth) - depths.begin();
    visit(depths.at(
        static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(here + way, 0, std::ssize(depths) - 1))));
}

void SaveCommands::stepBackFromTheEnd() {
    OpenSave& save = parts_.save;
    if (save.game().state().status != Status::Playing)
        save.seek(save.command() - 1);
    if (save.game().state().status != Status::Playing)
        fail("This game was over before its history starts.");
}

void SaveCommands::toggleEditing() {
    OpenSave* const save = &parts_.save;
    const auto stop = [this, save] {
        save->setEditing(false);
        workspace_->setFocus();
    };
    if (save->edited())
        return askToDiscard(workspace_, stop);
    if (save->editing())
        return stop();
    reveal([this, save] {
        stepBackFromTheEnd();
        save->setEditing(true);
        parts_.inspector.reveal(save->selection().value_or(SubjectKey{Topic::Hero}));
    });
}

bool SaveCommands::mayClose() {
    OpenSave* const save = &parts_.save;
    if (save->edited()) {
        askToDiscard(workspace_, [this, save] {
            save->setEditing(false);
            QMetaObject::invokeMethod(workspace_->window(), &QWidget::close, Qt::QueuedConnection);
        });
    }
    return !save->edited();
}

void SaveCommands::playOn(Prefer prefer) {
    OpenSave* const save = &parts_.save;
    if (!save->finishTyping())
        return;
    stepBackFromTheEnd();
    const About& own = save->history().latest().game.pack().about;
    std::vector<PackOffer> packs;
    if (auto installed = surroundings_->installedPack(own.id))
        packs.push_back({tr("The installed version of %1").arg(nameText(installed->about.title)), installed,
                         prefer == Prefer::Installed});
    // The editor's copy of a built-in pack has a new id, and "My" before its title or in place of "The".
    if (auto edited = surroundings_->editedPack())
        packs.insert(prefer == Prefer::Edited ? packs.begin() : packs.end(),
                     {tr("The pack in the editor, %1").arg(nameText(edited->about.title)), edited,
                      edited->about.id == own.id || edited->about.title.ends_with(own.title.substr(
                                                        own.title.starts_with("The ") ? 3 : 0))});
    const auto fork = [this, save, history = save->history(), command = save->command(), game = save->game(),
                       edited = save->edited()](Alteration alteration) {
        if (edited) {
            alteration.marks.add(GameMark::Edited);
            alteration.notes.emplace_back("The game was edited here.");
            if (!alteration.game)
                alteration.game = game;
        }
        if (alteration.marks.has(GameMark::Repacked))
            alteration.notes.emplace_back("From here on, the game follows another version of its pack.");
        const fs::path out =
            newSavePath(surroundings_->profile.savesFolder(),
                        fmt::format("{} from turn {}", game.state().heroName, game.state().turn));
        waitFor(workspace_, tr("Making the new save…"), [&] { forkSave(history, command, out, alteration); });
        save->setEditing(false);
        surroundings_->play(out);
    };
    askHowToFork(workspace_, save->game(), save->candid(), std::move(packs),
                 [this, fork](const Alteration& alteration) { attempt([&] { fork(alteration); }); });
}

/// One thing at a time, and at last back to the map of the game.
void SaveCommands::escape() {
    OpenSave& save = parts_.save;
    const QWidget* const focus = workspace_->focusWidget();
    if (parts_.inspector.cancelQuery())
        return;
    if (focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled) && !save.editing())
        workspace_->setFocus();
    else if (save.editing())
        toggleEditing();
    else if (save.pinned())
        save.setPinned(false);
    else if (save.isOpen() && save.elsewhere())
        save.visit(std::nullopt);
    else
        surroundings_->leave();
}

} // namespace yendor
