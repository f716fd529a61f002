#include "editor/saves/change_sheet.h"

#include "editor/base/qt_text.h"
#include "editor/canvas/cell_card.h"
#include "editor/saves/open_save.h"
#include "engine/content/diff.h"
#include "engine/inspect/changes.h"

#include <map>

namespace yendor {
namespace {

/// A 512 x 512 level can differ from another in more ways than anyone reads.
constexpr std::size_t mostLines = 2000;
/// A crowd that mills about makes the same roll hundreds of times, which would bury those that matter.
constexpr int mostRepeats = 3;

QString shownText(std::string_view text) {
    return text.empty() ? tr("none") : abridged(translated(printable(text)), longestNote);
}

theme::Paint colorOf(const Shift& shift) {
    if (shift.minor)
        return theme::muted;
    const std::optional<int> before = parseNumber<int>(shift.before);
    const std::optional<int> after = parseNumber<int>(shift.after);
    if (before && after && shift.label.ends_with("hit points"))
        return after < before ? theme::red : theme::green;
    const bool numeric =
        shift.after.find_first_not_of("0123456789,-") == std::string::npos && !shift.after.empty();
    return numeric ? theme::text : theme::accent;
}

QString valueOf(const Shift& shift, Knowledge knowledge) {
    const bool truth = knowledge == Knowledge::Everything;
    switch (shift.kind) {
    case ShiftKind::Changed: return shownText(shift.before) + " → " + shownText(shift.after);
    case ShiftKind::Came: return (truth ? tr("new: %1") : tr("now known: %1")).arg(shownText(shift.after));
    case ShiftKind::Went:
        return truth || shift.key.id < 0 || shift.key.topic != Topic::Monster ? tr("gone")
                                                                              : tr("no longer seen");
    }
    return {};
}

bool isBesideHero(const Game& game, int monster) {
    return std::ranges::any_of(game.state().level->monsters, [&](const Creature& each) {
        return std::cmp_equal(each.id.value, monster) && adjacent(each.at, game.state().hero.at);
    });
}

class SheetLines {
public:
    SheetLines(const OpenSave& save, Detail detail) : save_(save), detail_(detail) {}

    std::vector<FactLine> take() {
        if (save_.editing())
            tellEdits();
        else if (const std::optional<PinnedMoment>& pinned = save_.pinned())
            compareWith(*pinned);
        else
            tellTurn();
        if (lines_.size() > mostLines) {
            const std::size_t more = lines_.size() - mostLines;
            lines_.resize(mostLines);
            lines_.push_back(proseLine(tr("And %1 more.").arg(more)));
        }
        return std::move(lines_);
    }

private:
    static QString turnOf(const Game& game) { return grouped(game.state().turn); }

    void tellShifts(const Game& before, Knowledge knowledge, const QString& ifNone) {
        const std::size_t earlier = lines_.size();
        const Dossier now = knowledge == save_.knowledge() && !save_.elsewhere()
                                ? save_.dossier()
                                : dossierOf(save_.game(), knowledge);
        for (const Shift& shift : shiftsBetween(dossierOf(before, knowledge), now)) {
            if (!shift.minor || detail_ == Detail::Bookkeeping)
                lines_.push_back({.label = shownText(shift.label),
                                  .value = valueOf(shift, knowledge),
                                  .color = colorOf(shift),
                                  .key = shift.key});
        }
        if (lines_.size() == earlier)
            lines_.push_back(proseLine(ifNone));
    }

    void tellEdits() {
        lines_.push_back(headingLine(tr("Edits to a copy of turn %1").arg(turnOf(save_.game()))));
        tellShifts(save_.unedited(), Knowledge::Everything,
                   tr("None yet. Click a value under Hero, Monsters or Items to change it."));
    }

    void compareWith(const PinnedMoment& pinned) {
        const bool sameFile = pinned.file == save_.path();
        lines_.push_back(
            headingLine(tr("Turn %1, pinned → turn %2").arg(turnOf(pinned.game), turnOf(save_.game()))));
        if (!sameFile) {
            lines_.push_back({tr("Saves"), toQt(printable(pinned.file.stem().string()) + " → " +
                                                printable(save_.path().stem().string()))});
            lines_.push_back(
                {tr("Differences in their packs"),
                 grouped(static_cast<int>(diffPacks(pinned.game.pack(), save_.game().pack()).size()))});
        }
        const Knowledge knowledge = sameFile || pinned.candid ? save_.knowledge() : Knowledge::Hero;
        if (knowledge != save_.knowledge())
            lines_.push_back(
                proseLine(tr("The pinned game keeps its secrets, so this is what the two heroes knew.")));
        tellShifts(pinned.game, knowledge,
                   tr("Nothing differs. Go to another turn, or choose another save."));
    }

    void tellTurn() {
        const std::optional<Replay>& replay = save_.replay();
        const QString now = turnOf(save_.game());
        const bool start = save_.command() == save_.beats().front().command;
        lines_.push_back(headingLine(replay && turnOf(replay->before) != now
                                         ? tr("Turn %1 to %2").arg(turnOf(replay->before), now)
                                         : (start ? tr("The start, turn %1") : tr("Turn %1")).arg(now)));
        if (replay)
            lines_.push_back({tr("Command"), replay->command
                                                 ? shownText(describe(*replay->command, replay->before))
                                                 : tr("none: an edit, or a recovery")});
        for (const LoggedMessage& said :
             std::ranges::equal_range(save_.log(), save_.command(), {}, &LoggedMessage::command))
            lines_.push_back(proseLine(shownText(said.message.text), paintOf(said.message.tone)));
        if (!replay) {
            if (!start)
                lines_.push_back(
                    proseLine(tr("This turn no longer replays, so its rolls and changes are not known.")));
            return;
        }
        tellRolls(*replay);
        lines_.push_back(headingLine(tr("What changed")));
        tellShifts(replay->before, save_.knowledge(),
                   save_.knowledge() == Knowledge::Hero ? tr("Nothing that the hero could tell.")
                                                        : tr("Nothing."));
    }

    void tellRolls(const Replay& replay) {
        lines_.push_back(headingLine(tr("Rolls")));
        if (!save_.candid()) {
            lines_.push_back(proseLine(
                tr("The hero does not see the dice. They show with Everything, or once the game is over.")));
            return;
        }
        std::vector<std::pair<FactLine, bool>> rolls; // Each with whether it can be counted with its like.
        std::map<QString, int> repeats;
        for (const TracedRoll& roll : replay.rolls) {
            const ShownRoll shown = describe(roll, replay.before, save_.game());
            const QString label = shownText(shown.label) + " (" + translated(printable(shown.formula)) + ")";
            const bool remote = detail_ != Detail::Bookkeeping && roll.actor != 0 &&
                                !isBesideHero(replay.before, roll.actor) &&
                                !isBesideHero(save_.game(), roll.actor);
            rolls.push_back(
                {{.label = label, .value = translated(shown.result), .key = shown.actor}, remote});
            repeats[label] += remote ? 1 : 0;
        }
        for (const auto& [line, remote] : rolls) {
            if (!remote || repeats[line.label] <= mostRepeats)
                lines_.push_back(line);
        }
        for (const auto& [label, count] : repeats) {
            if (count > mostRepeats)
                lines_.push_back(
                    {.label = label, .value = trn("%n roll", "%n rolls", count), .color = theme::muted});
        }
        if (replay.rolls.empty())
            lines_.push_back(proseLine(tr("None.")));
    }

    const OpenSave& save_;
    Detail detail_;
    std::vector<FactLine> lines_;
};

} // namespace

std::vector<FactLine> changeSheet(const OpenSave& save, Detail detail) {
    return save.isOpen() ? SheetLines(save, detail).take() : std::vector<FactLine>();
}

} // namespace yendor
