#include "engine/formats/bestiary.h"

#include "engine/formats/bestiaries/bestiary_reading.h"
#include "engine/formats/decoding.h"
#include "engine/formats/row_matcher.h"

#include <map>

namespace yendor {
namespace {

/// "RAND_25 (65) as 20% random; KILL_WALL (7), SMASH_WALL (1) as passes walls".
std::string tallyOf(const std::vector<const Adaptation*>& adaptations) {
    std::map<std::string_view, std::map<std::string_view, int>> counts;
    for (const Adaptation* each : adaptations)
        ++counts[each->becomes][each->what];
    std::string text;
    for (const auto& [becomes, things] : counts) {
        std::string listed;
        for (const auto& [what, count] : things)
            appendListed(listed, fmt::format("{} ({})", what, count));
        appendListed(text, becomes.empty() ? listed : fmt::format("{} as {}", listed, becomes), "; ");
    }
    return text;
}

/// A warning for each outcome and kind, which counts the monsters that each thing concerns.
std::vector<Remark> digestOf(std::span<const Adaptation> adaptations) {
    std::map<std::pair<Adapted, std::string_view>, std::vector<const Adaptation*>> groups;
    for (const Adaptation& each : adaptations)
        groups[{each.how, each.kind}].push_back(&each);
    std::vector<Remark> remarks;
    remarks.reserve(groups.size());
    for (const auto& [group, members] : groups)
        remarks.push_back(
            Remark::warning(fmt::format("{} {}: {}", nameOf(group.first), group.second, tallyOf(members))));
    return remarks;
}

/// Imoria's order: by level, with the bosses last.
std::pair<bool, int> rankOf(const Monster& monster) {
    return {contains(monster.traits, TraitWord::Boss), monster.level};
}

/// Brings a source's entries into a pack.
class BestiaryImporter {
public:
    explicit BestiaryImporter(const Pack& before)
        : before_(before), after_(before), matcher_(before, table_) {}

    void take(const BestiaryEntry& entry) {
        try {
            for (std::string& note : addUnknownCodes(after_, entry.record.attacks))
                remarks_.push_back(Remark::warning(std::move(note), entry.line));
            const std::optional<std::size_t> match = matcher_.claimName(entry.record.name, {});
            Monster monster = match
                                  ? before_.monsters.row(*match)
                                  : Monster{.color = colorForMonster(entry.record.name, entry.record.glyph)};
            fill(monster, entry);
            rows_.push_back(match.value_or(after_.monsters.size()));
            if (match)
                after_.monsters.row(*match) = std::move(monster);
            else
                after_.monsters.add(std::move(monster));
        } catch (const Error& error) {
            remarks_.push_back({.line = entry.line,
                                .text = fmt::format("{}: {}; add it, or import into a fresh copy of imoria",
                                                    entry.record.name, error.what())});
        }
    }

    bool failed() const { return !remarks_.empty() && remarks_.back().severity == Severity::Error; }

    Import finish(Unmatched unmatched, std::vector<Remark> remarks) && {
        const bool merges = unmatched == Unmatched::Keep && !matcher_.unclaimedIds().empty();
        if (!failed())
            merges ? mergeWithOthers() : removeOthers();
        if (hasWinner(before_) && !hasWinner(after_) && !failed())
            remarks_.push_back(
                Remark::warning("no creature has CMOVE 80000000, so the game cannot be won; if the "
                                "file should have one, it may be cut short"));
        remarks.insert(remarks.end(), remarks_.begin(), remarks_.end());
        return importOf(before_, std::move(after_), std::move(remarks));
    }

private:
    static bool hasWinner(const Pack& pack) {
        return std::ranges::any_of(
            pack.monsters, [](const Monster& kind) { return contains(kind.traits, TraitWord::WinsGame); });
    }

    void fill(Monster& monster, const BestiaryEntry& entry) const {
        monster.fileRecord = entry.spelling;
        monster.color = entry.color.value_or(monster.color);
        monster.naming = entry.naming.value_or(monster.naming);
        applyRecord(after_, entry.record, monster);
        if (!entry.boss)
            std::erase_if(monster.traits, [](const Trait& own) { return own.word == TraitWord::Boss; });
        else if (!contains(monster.traits, TraitWord::Boss))
            monster.traits.push_back({.word = TraitWord::Boss});
    }

    void removeOthers() {
        std::ranges::move(keepOnlyRows(after_, table_, rows_), std::back_inserter(remarks_));
    }

    /// A row that is new, or has a new rank, goes before the first of the others that outranks it. So a table
    /// that was in Imoria's order stays so.
    void mergeWithOthers() {
        const auto rank = [&](std::size_t row) { return rankOf(std::as_const(after_).monsters.row(row)); };
        std::vector<std::size_t> staying;
        std::vector<std::size_t> moving;
        for (std::size_t row = 0; row < after_.monsters.size(); ++row) {
            const bool stays =
                row < before_.monsters.size() && rank(row) == rankOf(before_.monsters.row(row));
            (stays ? staying : moving).push_back(row);
        }
        std::ranges::sort(moving, {}, [&](std::size_t row) { return std::pair(rank(row), row); });
        std::vector<std::size_t> order;
        auto next = staying.begin();
        for (const std::size_t row : moving) {
            while (next != staying.end() && rank(*next) <= rank(row))
                order.push_back(*next++);
            order.push_back(row);
        }
        order.insert(order.end(), next, staying.end());
        after_.monsters.arrange(order);
        remarks_.push_back(Remark::warning(
            fmt::format("its monsters are merged with the {} that it does not list; "
                        "to have the file's alone, remove those (on the command line, --replace)",
                        matcher_.unclaimedIds().size())));
    }

    const TableSchema& table_ = schemaOf(TableId::Monsters);
    const Pack& before_;
    Pack after_;
    RowMatcher matcher_;
    std::vector<std::size_t> rows_; ///< Each entry's position in `after_`.
    std::vector<Remark> remarks_;
};

BestiaryReading readBestiary(const Pack& pack, const BestiarySource& source, BestiaryFormat format) {
    try {
        if (!hasImoriaCodes(pack))
            fail("the pack lacks Imoria's spells, blows and speeds; import into a copy of imoria, as made by "
                 "\"yendor pack new mine.ypack --from imoria\", and copy monsters from there");
        return wordOf(format).read(decodeText(source.bytes).text, source);
    } catch (const Error& error) {
        return {.remarks = {{.text = error.what()}}};
    }
}

} // namespace

std::string_view takeFirstFilledLine(std::string_view& text) {
    std::string_view line;
    while (!text.empty() && (line.empty() || line.starts_with('#')))
        line = trimmed(takeLine(text));
    return line;
}

std::optional<BestiaryFormat> detectBestiary(std::string_view bytes, std::string_view fileName) {
    std::string text;
    try {
        text = decodeText(openingOf(bytes)).text;
    } catch (const Error&) {
        return std::nullopt;
    }
    std::optional<BestiaryFormat> found;
    for (const BestiaryFormatEntry& format : words<BestiaryFormat>) {
        if (format.recognises(text, fileName))
            found = format.value;
    }
    return found;
}

Import importBestiary(const Pack& pack, const BestiarySource& source, BestiaryFormat format,
                      Unmatched unmatched) {
    BestiaryReading reading = readBestiary(pack, source, format);
    if (hasErrors(reading.remarks))
        return importOf(pack, pack, std::move(reading.remarks));
    BestiaryImporter importer(pack);
    for (auto entry = reading.entries.begin(); entry != reading.entries.end() && !importer.failed(); ++entry)
        importer.take(*entry);
    if (importer.failed())
        return std::move(importer).finish(unmatched, {});
    std::ranges::move(digestOf(reading.adaptations), std::back_inserter(reading.remarks));
    Import import = std::move(importer).finish(unmatched, std::move(reading.remarks));
    import.adaptations = std::move(reading.adaptations);
    return import;
}

} // namespace yendor
