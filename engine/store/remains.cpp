#include "engine/store/remains.h"

#include "engine/store/looking.h"
#include "engine/store/page_scan.h"

#include <bit>
#include <numeric>

namespace yendor {
namespace {

constexpr std::string_view gameShape = "TTIIITII";
constexpr std::size_t idLength = 32;

int numberAt(const ScannedRow& row, std::size_t column) {
    return static_cast<int>(std::clamp<std::int64_t>(row.cells[column].number, 0, largestNumber));
}

std::string textAt(const ScannedRow& row, std::size_t column) {
    return std::string(row.cells[column].bytes);
}

Digest digestAt(const ScannedRow& row, std::size_t column) {
    return std::bit_cast<Digest>(row.cells[column].number);
}

bool isId(std::string_view text) {
    return text.size() == idLength && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// Two random ids agree in few places, and a spoilt one agrees with itself in most.
bool areAlike(std::string_view a, std::string_view b) {
    return a.size() == b.size() &&
           std::inner_product(a.begin(), a.end(), b.begin(), 0U, std::plus(), std::equal_to()) > a.size() / 2;
}

void addGame(Remains& remains, const ScannedRow& row) {
    if (remains.id.empty() && isId(row.cells[0].bytes))
        remains.id = textAt(row, 0);
    if (!remains.seed)
        remains.seed = parseNumber<std::uint64_t>(row.cells[1].bytes);
    remains.heads.push_back(
        {row.cells[3].number, numberAt(row, 6), row.cells[2].number, digestAt(row, 4), {}});
}

void addMark(Remains& remains, const ScannedRow& row) {
    if (const auto mark = wordNamed<GameMark>(row.cells[0].bytes))
        remains.provenance.marks.add(*mark);
    if (isId(row.cells[1].bytes)) {
        remains.provenance.marks.add(GameMark::Forked);
        remains.provenance.origin = textAt(row, 1);
    }
}

/// No two of a save's tables have rows of the same shape, in any format.
void add(Remains& remains, const ScannedRow& row) {
    const std::string_view shape = row.shape;
    if (shape == "NITI" || shape == "NITIIIII" || shape == "NITINNNN")
        remains.commands.emplace(row.key,
                                 Recorded{row.key, numberAt(row, 1), textAt(row, 2), digestAt(row, 3)});
    else if (shape == "IIITT")
        remains.messages[{row.cells[0].number, row.cells[1].number}] = {
            numberAt(row, 2), wordNamed<Tone>(row.cells[3].bytes).value_or(Tone::Plain),
            printable(row.cells[4].bytes)};
    else if (shape == "NB" || shape == "NBI" || shape == "NBN")
        remains.parts.emplace(std::bit_cast<Digest>(row.key), textAt(row, 1));
    else if (shape == "NIIIT")
        remains.checkpoints.emplace(
            row.key, Checkpoint{row.key, numberAt(row, 1), row.cells[2].number, digestAt(row, 3), {}});
    else if (shape == "NTTB")
        remains.packs[row.key] = {textAt(row, 1), textAt(row, 3)};
    else if (shape == gameShape)
        addGame(remains, row);
    else if (shape == "TN" || shape == "TT")
        addMark(remains, row);
    else if (shape == "NTIIIIIIIIIII" || shape == "NTIIIIIIIIIIIIITTI")
        remains.heroName = textAt(row, 1);
    else if (shape == "TTTIT" && row.cells[1].bytes == "marks")
        remains.marksPage = numberAt(row, 3);
    else if (shape == "IT")
        remains.firstLevel = LevelPlanId{numberAt(row, 0)};
}

bool isForeign(std::string_view file, std::string_view log, const std::string& id) {
    bool own = false;
    bool other = false;
    scanLog(file, log, [&](const ScannedRow& row) {
        if (row.shape == gameShape)
            (areAlike(row.cells[0].bytes, id) ? own : other) = true;
    });
    return !id.empty() && other && !own;
}

} // namespace

Remains remainsOf(const std::filesystem::path& path) {
    const DiskFile file = DiskFile::openToRead(path);
    requireNoOtherKind(file, saveKind);
    const std::string bytes = contentsOf(file, saveKind);
    Remains remains;
    const RowVisitor visit = [&](const ScannedRow& row) { add(remains, row); };
    scanFile(bytes, visit);
    remains.marksLost = remains.marksPage > 0 &&
                        rowsOnLeaf(bytes, remains.marksPage) != std::ssize(namesOf(remains.provenance.marks));
    if (std::error_code missing; std::filesystem::is_regular_file(file.sideFile(walSuffix), missing)) {
        const std::string log = contentsOf(DiskFile::openToRead(file.sideFile(walSuffix)), saveKind);
        remains.foreignLog = isForeign(bytes, log, remains.id);
        if (!remains.foreignLog)
            scanLog(bytes, log, visit);
    }
    return remains;
}

} // namespace yendor
