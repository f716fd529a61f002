#include "engine/content/pack_text.h"

#include "engine/content/schema.h"

#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <unordered_map>

namespace yendor {
namespace {

/// Past so many faults, the rest of a text is not read.
constexpr int mostFaults = 1000;
/// Under one heading. No table has a tenth as many fields.
constexpr std::size_t mostLinesOfFields = 10'000;

/// A fault that ends the reading at once.
struct BeyondLimit : Error {
    using Error::Error;
};

struct Whereabouts {
    std::string_view fileName;
    int number = 0;
};

/// A field and its value.
struct Entry {
    Whereabouts place;
    std::string_view key;
    std::string value;
    bool continued = false;
    bool exact = false; ///< It was given in quotes, after `:=`.
};

/// A heading, such as `[monster 13: aquator]`, and the lines under it.
struct Block {
    Whereabouts place;
    const TableSchema* table = nullptr;
    bool removes = false;
    std::optional<int> id;
    std::string_view name;
    std::vector<Entry> entries;
    std::optional<int> rowId; ///< Set once the heading has found or made its row.
};

Block parseHeading(std::string_view line) {
    if (!line.ends_with(']'))
        fail("a heading must end with ]");
    line = line.substr(1, line.size() - 2);
    Block block;
    const auto colon = line.find(':');
    if (colon != std::string_view::npos)
        block.name = trimmed(line.substr(colon + 1));
    std::vector<std::string_view> words = split(trimmed(line.substr(0, colon)), ' ');
    std::erase(words, "");
    block.removes = !words.empty() && equalsIgnoringCase(words.front(), "remove");
    const std::size_t noun = block.removes ? 1 : 0;
    block.table = noun < words.size() ? schemaNamed(words[noun]) : nullptr;
    if (block.table == nullptr)
        fail("[{}] names no table", printable(line));
    if (noun + 1 < words.size())
        block.id = parseNumber<int>(words[noun + 1]);
    const bool namesRow = block.id || !block.name.empty();
    if (words.size() != noun + (block.id ? 2 : 1) || namesRow == block.table->single())
        fail(
            "a heading looks like [rules], [monster 13: aquator], [monster: aquator] or [remove monster 13]");
    return block;
}

/// Reads `"two\nlines"`. A backslash comes before `n`, `u` and four hex digits, a quote or a backslash.
std::string parseExact(std::string_view text) {
    constexpr std::string_view form =
        R"(after := comes a text in quotes, with \n, \u00a0, \" and \\ as escapes)";
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"'))
        fail("{}", form);
    text = text.substr(1, text.size() - 2);
    std::string value;
    for (std::size_t at = 0; (at = text.find_first_of("\\\"")) != std::string_view::npos;) {
        value += text.substr(0, at);
        const std::string_view escape = text.substr(at, text.substr(at).starts_with("\\u") ? 6 : 2);
        const char* const end = std::to_address(escape.end());
        std::uint32_t code = 0;
        if (escape == "\\n" || escape == "\\\"" || escape == "\\\\")
            value += escape[1] == 'n' ? '\n' : escape[1];
        else if (escape.size() == 6 && std::from_chars(&escape[2], end, code, 16).ptr == end)
            value += toUtf8(code);
        else
            fail("{}", form);
        text.remove_prefix(at + escape.size());
    }
    return value.append(text);
}

Entry parseEntry(Whereabouts place, std::string_view line) {
    const auto equals = line.find('=');
    if (equals == std::string_view::npos)
        fail("expected a heading, or field = value");
    const bool exact = line.substr(0, equals).ends_with(':');
    const std::string_view value = trimmed(line.substr(equals + 1));
    return {.place = place,
            .key = trimmed(line.substr(0, equals - (exact ? 1 : 0))),
            .value = exact ? parseExact(value) : std::string(value),
            .exact = exact};
}

bool sets(const Block& block, std::string_view key) {
    return std::ranges::any_of(block.entries,
                               [&](const Entry& entry) { return equalsIgnoringCase(entry.key, key); });
}

/// Scans all the files first, since a cell can name a row that comes later.
class Loader {
public:
    void scan(const PackSource& source) {
        std::string_view text = source.text;
        if (text.starts_with("\xEF\xBB\xBF"))
            text.remove_prefix(3);
        inBlock_ = false;
        skipping_ = false;
        for (Whereabouts place{source.fileName, 1}; !text.empty(); ++place.number) {
            std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            if (line.ends_with('\r'))
                line.remove_suffix(1);

            attempt(place, [&] { scanLine(place, line); });
        }
    }

    Pack build(const BaseLoader& loadBase, const Pack& start) {
        const auto givesId = [](const Block& block) {
            return block.table->id() == TableId::About && sets(block, "id");
        };
        if (std::ranges::none_of(blocks_, givesId))
            pack_ = start;
        forEachEntry([&](const Block& block, const Entry& entry) {
            if (namesBase(block, entry))
                pack_ = loadBase(entry.value);
        });
        for (Block& block : blocks_)
            attempt(block.place, [&] { placeRow(block); });
        for (const bool early : {true, false})
            forEachEntry([&](const Block& block, const Entry& entry) { fill(block, entry, early); });
        if (!errors_.empty())
            throw Error(errors_);
        return std::move(pack_);
    }

private:
    static bool namesBase(const Block& block, const Entry& entry) {
        return block.table->id() == TableId::About && equalsIgnoringCase(entry.key, "base");
    }

    template <typename Step>
    void attempt(Whereabouts place, const Step& step) {
        try {
            step();
        } catch (const BeyondLimit& error) {
            note(place, error.what());
            throw Error(errors_);
        } catch (const Error& error) {
            note(place, error.what());
            if (++faults_ == mostFaults)
                fail("{}\nthe text is read no further after {} faults", errors_, mostFaults);
        }
    }

    void note(Whereabouts place, std::string_view cause) {
        appendListed(errors_, fmt::format("{}:{}: {}", printable(place.fileName), place.number, cause), "\n");
    }

    /// Headings are counted as they come, so that too many are refused before any row is made.
    void count(const Block& block) {
        if (++headings_[{block.table, block.removes}] > mostRows)
            throw BeyondLimit(fmt::format("a table holds at most {} rows", mostRows));
    }

    template <typename Visit>
    void forEachEntry(const Visit& visit) {
        for (const Block& block : blocks_) {
            for (const Entry& entry : block.entries)
                attempt(entry.place, [&] { visit(block, entry); });
        }
    }

    void scanLine(Whereabouts place, std::string_view wholeLine) {
        const std::string_view line = trimmed(wholeLine);
        if (line.starts_with('[')) {
            skipping_ = true; // The lines under a bad heading would only repeat its error.
            blocks_.push_back(parseHeading(line));
            blocks_.back().place = place;
            count(blocks_.back());
            skipping_ = false;
            inBlock_ = true;
            return;
        }
        if (line.empty() || line.starts_with('#') || skipping_)
            return;
        if (!inBlock_)
            fail("this line is under no heading");
        std::vector<Entry>& entries = blocks_.back().entries;
        if (line.starts_with('|') && !entries.empty()) {
            std::string_view more = wholeLine.substr(wholeLine.find('|') + 1);
            more.remove_prefix(more.starts_with(' ') ? 1 : 0);
            Entry& entry = entries.back();
            entry.value.append(entry.continued || !entry.value.empty() ? "\n" : "").append(more);
            entry.continued = true;
            return;
        }
        if (entries.size() == mostLinesOfFields)
            throw BeyondLimit(fmt::format("a heading has at most {} fields under it", mostLinesOfFields));
        entries.push_back(parseEntry(place, line));
    }

    void placeRow(Block& block) {
        const TableSchema& table = *block.table;
        std::optional<std::size_t> row;
        if (block.id || table.single())
            row = table.rowWithId(pack_, block.id.value_or(0));
        else
            row = rowNamed(block);

        if (!row && (block.removes || (block.name.empty() && !sets(block, "name"))))
            fail("the pack has no {} {}", table.rowNoun(), block.id.value_or(0));
        if (!row)
            row = table.add(pack_, block.id.value_or(0), block.name);
        else if (block.id && !block.name.empty())
            table.setCell(pack_, *row, table.columns().front(), block.name);

        if (block.removes)
            return table.remove(pack_, *row);
        block.rowId = table.idAt(pack_, *row);
        if (const auto index = idsByName_.find(&table); index != idsByName_.end())
            index->second.emplace(lowered(table.nameAt(pack_, *row)), *block.rowId);
    }

    /// Searching the table for each heading would make a long text quadratic.
    std::optional<std::size_t> rowNamed(const Block& block) {
        const TableSchema& table = *block.table;
        const auto [index, isNew] = idsByName_.try_emplace(&table);
        for (std::size_t row = 0; isNew && row < table.size(pack_); ++row)
            index->second.emplace(lowered(table.nameAt(pack_, row)), table.idAt(pack_, row));
        std::set<std::size_t> rows;
        const auto [first, last] = index->second.equal_range(lowered(block.name));
        for (auto named = first; named != last; ++named) {
            const std::optional<std::size_t> row = table.rowWithId(pack_, named->second);
            if (row && equalsIgnoringCase(table.nameAt(pack_, *row), block.name))
                rows.insert(*row);
        }
        const bool plain = block.name.find_first_of("#/") == std::string_view::npos;
        if (plain && rows.size() == 1)
            return *rows.begin();
        if (!block.removes && (plain ? rows.empty() : table.rowsNamed(pack_, block.name).empty()))
            return std::nullopt;
        return table.rowNamed(pack_, block.name);
    }

    void fill(const Block& block, const Entry& entry, bool early) {
        const TableSchema& table = *block.table;
        const std::optional<std::size_t> row =
            block.rowId ? table.rowWithId(pack_, *block.rowId) : std::nullopt;
        if (!row || namesBase(block, entry))
            return;
        const Column* const column = table.column(entry.key);
        if (column == nullptr && early)
            fail("{} has no field '{}'", table.name(), printable(entry.key));
        if (column == nullptr || table.fillsEarly(*column) != early)
            return;
        try {
            const bool keepsLines = column->type == CellType::Lines || entry.exact;
            table.setCell(pack_, *row, *column, keepsLines ? entry.value : replaced(entry.value, "\n", " "));
        } catch (const Error& error) {
            fail("{}: {}", column->name, error.what());
        }
    }

    Pack pack_;
    std::vector<Block> blocks_;
    /// By table, and by whether they remove a row.
    std::map<std::pair<const TableSchema*, bool>, std::size_t> headings_;
    /// It may hold stale names.
    std::map<const TableSchema*, std::unordered_multimap<std::string, int>> idsByName_;
    std::string errors_;
    int faults_ = 0;
    bool inBlock_ = false;
    bool skipping_ = false;
};

std::vector<PackSource> readSources(const std::filesystem::path& folder) {
    std::vector<PackSource> sources;
    std::error_code error;
    for (const auto& file : std::filesystem::directory_iterator(folder, error)) {
        if (file.path().extension() != ".txt")
            continue;
        const std::ifstream in(file.path(), std::ios::binary);
        if (!in)
            fail("{} cannot be read", file.path().string());
        std::ostringstream text;
        text << in.rdbuf();
        sources.push_back({file.path().string(), text.str()});
    }
    if (sources.empty())
        fail("{} is not a folder of pack text", folder.string());
    std::ranges::sort(sources, {}, &PackSource::fileName);
    return sources;
}

Pack readFolder(const std::filesystem::path& folder, std::size_t depth) {
    if (depth > deepestNesting)
        fail("bases nest beyond the limit of {}", deepestNesting);
    return parsePackText(readSources(folder), [&](const std::string& base) {
        return readFolder((folder / ".." / base).lexically_normal(), depth + 1);
    });
}

} // namespace

Pack parsePackText(std::span<const PackSource> sources, const BaseLoader& loadBase, const Pack& start) {
    Loader loader;
    for (const PackSource& source : sources)
        loader.scan(source);
    return loader.build(loadBase, start);
}

Pack readPackFolder(const std::filesystem::path& folder) {
    return readFolder(folder, 0);
}

} // namespace yendor
