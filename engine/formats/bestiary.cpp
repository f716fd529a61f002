#include "engine/formats/bestiary.h"

#include "engine/content/edits.h"
#include "engine/formats/bestiary_reading.h"
#include "engine/formats/decoding.h"
#include "engine/formats/delimited.h"
#include "engine/formats/row_matcher.h"

#include <map>

namespace yendor {
namespace {

Remark warning(std::string text, int line = 0) {
    return {.severity = Severity::Warning, .line = line, .text = std::move(text)};
}

/// "a, b, c and 4 more".
std::string someOf(std::span<const std::string> names, std::size_t most) {
    std::string text;
    for (const std::string& name : names.first(std::min(most, names.size())))
        appendListed(text, name);
    return names.size() > most ? fmt::format("{} and {} more", text, names.size() - most) : text;
}

/// A warning for each outcome and kind, which counts the monsters that each thing concerns.
std::vector<Remark> digestOf(std::span<const Adaptation> adaptations) {
    std::map<std::tuple<Adapted, std::string_view, std::string_view>, std::map<std::string_view, int>> counts;
    for (const Adaptation& each : adaptations)
        ++counts[{each.how, each.kind, each.becomes}][each.what];
    std::vector<Remark> remarks;
    for (const auto& [group, things] : counts) {
        const auto& [how, kind, becomes] = group;
        std::vector<std::string> listed;
        for (const auto& [what, count] : things)
            listed.push_back(fmt::format("{} ({})", what, count));
        constexpr std::size_t mostListed = 100;
        remarks.push_back(
            warning(fmt::format("{} {}{}{}: {}", nameOf(how), kind, becomes.empty() ? "" : ", as ", becomes,
                                someOf(listed, mostListed))));
    }
    return remarks;
}

/// Brings a source's entries into a pack.
class BestiaryImporter {
public:
    explicit BestiaryImporter(const Pack& before)
        : before_(before), after_(before), matcher_(before, table_) {}

    void take(const BestiaryEntry& entry) {
        try {
            for (std::string& note : addUnknownCodes(after_, entry.record.attacks))
                remarks_.push_back(warning(std::move(note), entry.line));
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
        if (!failed())
            unmatched == Unmatched::Remove ? removeOthers() : mergeWithOthers();
        remarks.insert(remarks.end(), remarks_.begin(), remarks_.end());
        return importOf(before_, std::move(after_), std::move(remarks));
    }

private:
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
        const std::vector<int> gone = matcher_.unclaimedIds();
        for (const int id : gone)
            rows_.push_back(table_.rowWithId(after_, id).value_or(0));
        after_.monsters.arrange(rows_);
        for (const Loss& loss : removeRows(after_, table_, gone))
            remarks_.push_back(
                warning(fmt::format("{} loses a reference to a removed row: \"{}\" becomes \"{}\"",
                                    toText(after_, loss.place), loss.before, loss.after)));
    }

    /// Each new row goes before the first old one that is deeper, so a table that Imoria could read stays so.
    void mergeWithOthers() {
        const auto rank = [&](std::size_t row) {
            const Monster& monster = std::as_const(after_).monsters.row(row);
            return std::pair(contains(monster.traits, TraitWord::Boss), monster.level);
        };
        std::erase_if(rows_, [&](std::size_t row) { return row < before_.monsters.size(); });
        std::vector<std::size_t> order;
        std::size_t old = 0;
        for (const std::size_t added : rows_) {
            while (old < before_.monsters.size() && rank(old) <= rank(added))
                order.push_back(old++);
            order.push_back(added);
        }
        while (old < before_.monsters.size())
            order.push_back(old++);
        after_.monsters.arrange(order);
        if (const auto others = std::ssize(matcher_.unclaimedIds()); others > 0)
            remarks_.push_back(warning(fmt::format(
                "its monsters are merged with {} of the pack's own; to have the file's alone, as it "
                "stands, import it with --replace, which removes the rest",
                others)));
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
        const std::string text = decodeText(source.bytes).text;
        return format == BestiaryFormat::Imoria ? readImoriaFile(text) : readAngbandFile(text, source);
    } catch (const Error& error) {
        return {.remarks = {{.text = error.what()}}};
    }
}

} // namespace

std::optional<BestiaryFormat> detectBestiary(std::string_view bytes, std::string_view fileName) {
    std::string text;
    try {
        text = decodeText(bytes).text;
    } catch (const Error&) {
        return std::nullopt;
    }
    std::string_view rest = text;
    std::string_view first;
    while (!rest.empty() && (first.empty() || first.starts_with('#')))
        first = trimmed(takeLine(rest));
    const auto hasKey = [&](std::string_view key) {
        return text.find(fmt::format("\n{}:", key)) != std::string::npos;
    };
    // The last of each are the marks of files that the reader explains, and refuses.
    if ((first.starts_with("name:") && (hasKey("base") || hasKey("glyph"))) || (hasKey("N") && hasKey("G")))
        return BestiaryFormat::Angband;
    const bool namedSo = lowered(fileName).ends_with(".dat") && first.find_first_of(",;\t[{") == first.npos;
    if (namedSo || (isRecordLabel(first) && parseNumber<int>(trimmed(takeLine(rest)))))
        return BestiaryFormat::Imoria;
    return std::nullopt;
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
