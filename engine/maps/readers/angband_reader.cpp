// Angband's vault.txt, as of 4.2 (`name:`) and of 3.5 (`N:`).
#include "engine/base/error.h"
#include "engine/maps/map_reading.h"

namespace yendor {
namespace {

int numberIn(std::string_view text, int line) {
    const std::optional<int> number = parseNumber<int>(trimmed(text));
    if (!number || *number < 0)
        fail("line {}: \"{}\" is not a whole number", line, printable(text));
    return *number;
}

struct VaultRecord {
    SourceMap map;
    std::vector<std::u32string> rows;
    int firstRow = 0;
    Point size; ///< As declared.
    Depths depths;
};

class VaultReader {
public:
    explicit VaultReader(MapFile& file) : file_(file) {}

    void take(const TextLine& line) {
        const auto [key, value] = keyAndValue(line.text);
        if (trimmed(line.text).empty() || key.starts_with('#') || key == "V")
            return;
        if (key == "name" || key == "N") {
            finish();
            file_.legend = key == "N" ? "angband-3.5" : "angband";
            const std::string_view name = key == "N" ? keyAndValue(value).second : value;
            vault_ = std::make_unique<VaultRecord>();
            vault_->map = {.name = std::string(name), .line = line.number, .role = LevelRole::Vault};
        } else if (line.text.find(':') == std::string::npos) {
            fail("line {}: this is not of the form key:value", line.number);
        } else if (vault_) {
            takeField(*vault_, key, value, line);
        } else {
            fail("line {}: \"{}\" comes before any vault's name", line.number, printable(key));
        }
    }

    void finish() {
        if (!vault_)
            return;
        auto& [map, rows, firstRow, size, depths] = *vault_;
        if (rows.empty() || (size.y != 0 && size.y != std::ssize(rows)))
            fail("line {}: the vault \"{}\" has {}, and declares {}", map.line, printable(map.name),
                 counted(std::ssize(rows), "row"), size.y);
        file_.draw(map, rows, firstRow);
        map.setDepths(depths.first, depths.last);
        file_.maps.push_back(std::move(map));
        vault_.reset();
    }

private:
    static void takeField(VaultRecord& vault, std::string_view key, std::string_view value,
                          const TextLine& line) {
        if (key == "D")
            takeRow(vault, line);
        else if (key == "rows")
            vault.size.y = numberIn(value, line.number);
        else if (key == "columns")
            vault.size.x = numberIn(value, line.number);
        else if (key == "min-depth")
            vault.depths.first = numberIn(value, line.number);
        else if (key == "max-depth")
            vault.depths.last = numberIn(value, line.number);
        else if (key == "type")
            vault.map.omissions.add({fmt::format("the type \"{}\" is left out", value), line.number});
        else if (key == "X")
            takeFigures(vault, split(value, ':'), line.number);
        else
            vault.map.omissions.add({fmt::format("the field \"{}\" is left out", key), line.number});
        requireRowCount(static_cast<std::size_t>(vault.size.y), line.number);
        requireMapSize(std::max(vault.size.x, 1), std::max(vault.size.y, 1), line.number);
    }

    /// `type:rating:rows:columns`, which later versions follow with the depths.
    static void takeFigures(VaultRecord& vault, const std::vector<std::string_view>& figures, int line) {
        if (figures.size() < 4)
            fail("line {}: this is not of the form X:type:rating:rows:columns", line);
        vault.size = {numberIn(figures[3], line), numberIn(figures[2], line)};
        if (figures.size() >= 6)
            vault.depths = {numberIn(figures[4], line), numberIn(figures[5], line)};
        vault.map.omissions.add({"the type and the rating are left out", line});
    }

    /// Editors add and strip blanks at the end, so only something drawn can make a row too long.
    static void takeRow(VaultRecord& vault, const TextLine& line) {
        std::u32string row = rowOf(std::string_view(line.text).substr(line.text.find(':') + 1), line.number);
        if (const auto width = static_cast<std::size_t>(vault.size.x); width > 0) {
            if (row.find_first_not_of(U' ', width) != row.npos)
                fail("line {}: this row has {} cells, and its vault declares {} columns", line.number,
                     row.size(), width);
            row.resize(width, U' ');
        }
        if (vault.rows.empty())
            vault.firstRow = line.number;
        vault.rows.push_back(std::move(row));
        requireRowCount(vault.rows.size(), line.number);
    }

    MapFile& file_;
    std::unique_ptr<VaultRecord> vault_;
};

} // namespace

bool isAngbandVaults(const MapOpening& opening) {
    return opening.hasKey("D") && (opening.hasKey("name") || opening.hasKey("N"));
}

void readAngbandVaults(MapFile& file, const MapSource& source) {
    VaultReader reader(file);
    for (const TextLine& line : textLinesOf(source.bytes))
        reader.take(line);
    reader.finish();
}

} // namespace yendor
