#include "engine/formats/bestiaries/imoria_writer.h"

#include "engine/formats/bestiaries/imoria_record.h"
#include "engine/formats/decoding.h"

#include <functional>

namespace yendor {
namespace {

constexpr auto longestLines = std::to_array<std::pair<RecordLine, std::size_t>>(
    {{RecordLine::Name, 26}, {RecordLine::HitDice, 5}, {RecordLine::Attacks, 34}});

/// Those that have checks of their own, or that only change how a monster is shown.
constexpr auto settledColumns =
    std::to_array<std::string_view>({"name", "glyph", "color", "naming", "hit_points", "attacks", "traits",
                                     "spells", "cast_odds", "cast_inverted", "hoard", "file_record"});

bool stillHolds(std::string_view kept, RecordLine line, std::string_view wanted) {
    try {
        ImoriaRecord record;
        readLine(record, line, kept);
        return line == RecordLine::Label || lineText(record, line) == wanted;
    } catch (const Error&) {
        return false;
    }
}

/// One monster as it is written.
class WrittenMonster {
public:
    WrittenMonster(const Pack& pack, std::size_t row)
        : pack_(pack), row_(row), monster_(pack.monsters.row(row)), record_(recordOf(pack, monster_)) {
        record_.label = fmt::format("--- {:03} ---", row + 1);
        if (trimmed(record_.name).empty())
            record_.name = "Nameless";
    }

    std::string line(RecordLine which) const {
        const std::string wanted = lineText(record_, which);
        const std::string_view kept = keptLine(monster_, which);
        return !kept.empty() && stillHolds(kept, which, wanted) ? std::string(kept) : wanted;
    }

    /// `blank` has one monster, of defaults.
    std::vector<Remark> losses(const Pack& blank) && {
        checkLimits();
        checkText();
        checkFlags();
        checkAttacks();
        checkOtherColumns(blank);
        checkPlace();
        return std::move(losses_);
    }

private:
    template <typename... Args>
    void note(RecordLine which, fmt::format_string<Args...> format, Args&&... args) {
        losses_.push_back({.severity = Severity::Warning,
                           .line = static_cast<int>(row_ * recordLength) + static_cast<int>(which) + 1,
                           .text = record_.name + ": " + fmt::format(format, std::forward<Args>(args)...)});
    }

    void checkLimits() {
        for (const NumberLine& number : numberLines) {
            if (const int value = record_.*number.inRecord; value < number.low || value > number.high)
                note(number.line, "its {} is written as {}, but Imoria holds only {} to {}",
                     nameOf(number.line), value, number.low, number.high);
        }
        if (record_.noticeRange == 0 && hasImoriaCodes(pack_) &&
            !stillHolds(keptLine(monster_, RecordLine::NoticeRange), RecordLine::NoticeRange, "0"))
            note(RecordLine::NoticeRange,
                 "a noticing range of 0 is no limit here, but none at all in Imoria");
        if (record_.hitDice != monster_.hitPoints)
            note(RecordLine::HitDice, "its hit points, {}, are written as {}", toText(monster_.hitPoints),
                 toText(record_.hitDice));
    }

    void checkText() {
        for (const auto& [which, longest] : longestLines) {
            if (const std::size_t length = trimmed(line(which)).size(); length > longest)
                note(which, "{} characters of {} are written, but Imoria reads only {}", length,
                     nameOf(which), longest);
        }
        for (const RecordLine which : {RecordLine::Name, RecordLine::Glyph}) {
            if (!std::ranges::all_of(line(which), isAscii))
                note(which, "its {} is written in UTF-8, but Imoria reads only ASCII", nameOf(which));
        }
        if (record_.name != monster_.name)
            note(RecordLine::Name, "a record needs a name, so it is given this one");
    }

    /// Compares the monster with what its words and its name would give a new one.
    void checkFlags() {
        Monster held{.name = record_.name};
        for (const auto& word : words<FlagWord>)
            setFlags(pack_, held, word.value, record_.flags(word.value));
        std::ranges::copy(traitsByName(pack_, held), std::back_inserter(held.traits));
        compareTraits(held.traits);
        if (held.hoard != monster_.hoard)
            note(RecordLine::Move, "its hoard, {}, is written as {}", toText(monster_.hoard),
                 toText(held.hoard));
        if (held.castOdds != monster_.castOdds)
            note(RecordLine::Spell, "its cast odds, {}, are written as {}", monster_.castOdds, held.castOdds);
        for (const SpellId spell : monster_.spells) {
            if (const auto found = std::ranges::find(held.spells, spell); found != held.spells.end())
                held.spells.erase(found);
            else
                note(RecordLine::Spell, "the spell {} has no bit of its own, and is left out",
                     pack_.spells[spell].name);
        }
    }

    void compareTraits(Traits held) {
        Traits lost;
        for (const Trait& trait : monster_.traits) {
            const auto found = std::ranges::find_if(held, std::bind_front(meanTheSame, trait));
            if (found != held.end())
                held.erase(found);
            else if (trait.word != TraitWord::Boss)
                lost.push_back(trait);
        }
        if (!lost.empty())
            note(RecordLine::Move, "these traits have no bit, and are left out: {}", toText(pack_, lost));
        if (!held.empty())
            note(RecordLine::Move, "its record gives it traits that it lacks here: {}", toText(pack_, held));
    }

    void checkAttacks() {
        for (const Power& power : monster_.attacks) {
            const auto text = [&] { return toText(pack_, Powers{power}); };
            if (power.delivery != Delivery::Blow) {
                note(RecordLine::Attacks, "the attack \"{}\" is not a blow, and is left out", text());
                continue;
            }
            const CodedAttack coded = codedAttackOf(pack_, power);
            const Power held{.delivery = Delivery::Blow,
                             .verb = pack_.verbs[power.verb].code != 0 ? power.verb : VerbId{},
                             .damage = coded.dice,
                             .times = coded.times,
                             .kind = power.kind};
            if (held != power || pack_.blows[power.kind].code == 0)
                note(RecordLine::Attacks,
                     "the attack \"{}\" is more than its codes can say, and is written as {}", text(),
                     attackString({coded}));
        }
    }

    void checkOtherColumns(const Pack& blank) {
        const TableSchema& table = schemaOf(TableId::Monsters);
        std::string lost;
        for (const Column& column : table.columns()) {
            const bool unused = column.name == "depths" && pack_.rules.monsterDraw == MonsterDraw::ByLevel;
            const bool settled = std::ranges::count(settledColumns, column.name) > 0 ||
                                 std::ranges::count(numberLines, column.name, &NumberLine::column) > 0;
            if (!unused && !settled && table.value(pack_, row_, column) != table.value(blank, 0, column))
                appendListed(lost, column.name);
        }
        if (!lost.empty())
            note(RecordLine::Label, "these fields have no line, and are left out: {}", lost);
    }

    void checkPlace() {
        if (const Monster* const above = row_ > 0 ? &pack_.monsters.row(row_ - 1) : nullptr;
            above != nullptr && above->level > monster_.level)
            note(RecordLine::Level, "its level, {}, follows {}'s {}, but Imoria needs them in order",
                 monster_.level, above->name, above->level);
        const bool boss = contains(monster_.traits, TraitWord::Boss);
        const std::size_t after = pack_.monsters.size() - row_ - 1;
        if (boss && after >= bossesInFile)
            note(RecordLine::Label, "it is a boss, but Imoria's bosses are the last two records");
        else if (!boss && isBoss(record_, after))
            note(RecordLine::Label, "it is no boss here, but will be one as one of the last two records");
    }

    const Pack& pack_;
    std::size_t row_;
    const Monster& monster_;
    ImoriaRecord record_;
    std::vector<Remark> losses_;
};

} // namespace

std::string imoriaFileText(const Pack& pack) {
    std::string text;
    for (std::size_t row = 0; row < pack.monsters.size(); ++row) {
        const WrittenMonster written(pack, row);
        for (const auto& line : words<RecordLine>)
            text.append(written.line(line.value)).append("\n");
    }
    return text;
}

std::vector<Remark> imoriaFileLosses(const Pack& pack) {
    std::vector<Remark> losses;
    if (!hasImoriaCodes(pack))
        losses.push_back({.severity = Severity::Warning,
                          .text =
                              "the pack is not of Imoria's kind: speeds are converted, but armour, levels "
                              "and experience stay on its own scales; copying its monsters into a copy "
                              "of imoria converts more"});
    Pack blank;
    blank.monsters.add({});
    for (std::size_t row = 0; row < pack.monsters.size(); ++row)
        std::ranges::move(WrittenMonster(pack, row).losses(blank), std::back_inserter(losses));
    return losses;
}

} // namespace yendor
