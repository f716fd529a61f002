#include "engine/store/page_scan.h"

#include "engine/store/file_header.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <map>
#include <string>

namespace yendor {
namespace {

constexpr std::size_t logHeaderLength = 32;
constexpr std::size_t saltsAt = 16;
constexpr std::size_t frameHeaderLength = 24;
constexpr std::size_t mostColumns = 16;

constexpr unsigned indexInterior = 2;
constexpr unsigned tableInterior = 5;
constexpr unsigned indexLeaf = 10;
constexpr unsigned tableLeaf = 13;

std::uint64_t takeVarint(std::string_view& bytes) {
    constexpr int longest = 9;
    std::uint64_t value = 0;
    for (int length = 1; !bytes.empty(); ++length) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        value = length == longest ? (value << 8U) | byte : (value << 7U) | (byte & 0x7FU);
        if (length == longest || byte < 0x80U)
            break;
    }
    return value;
}

/// The header is believed only if it accounts for the file.
std::size_t pageSizeOf(std::string_view file) {
    const FileHeader header(file);
    const std::uint64_t stated = header.pageSize();
    const bool fits = stated >= 512 && std::has_single_bit(stated) && header.fileSize() == file.size();
    return fits ? stated : usualPageSize;
}

std::uint64_t widthOf(std::uint64_t type) {
    constexpr std::array<std::uint64_t, 12> fixed{0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0};
    return type < fixed.size() ? fixed.at(type) : (type - fixed.size()) / 2;
}

char letterOf(std::uint64_t type) {
    constexpr std::string_view fixed = "NIIIIIIRII??";
    return type < fixed.size() ? fixed[type] : "BT"[type % 2];
}

ScannedCell cellOf(std::uint64_t type, std::string_view bytes) {
    if (letterOf(type) != 'I')
        return {0, bytes};
    if (bytes.empty())
        return {type == 9 ? 1 : 0, {}};
    const auto unused = static_cast<unsigned>(64 - (8 * bytes.size()));
    return {std::bit_cast<std::int64_t>(bigEndian(bytes, 0, bytes.size()) << unused) >> unused, {}};
}

/// A log is reused without being emptied. Its two salts tell its present frames from the earlier ones.
bool hasSalt(std::string_view frame, std::string_view salts) {
    return slice(frame, 8, 4) == slice(salts, 0, 4) || slice(frame, 12, 4) == slice(salts, 4, 4);
}

bool endsCommit(std::string_view frame) {
    return bigEndian(frame, 4, 4) != 0;
}

class Scanner {
public:
    Scanner(std::string_view file, std::size_t logSize, const RowVisitor& visit)
        : file_(file), pageSize_(pageSizeOf(file)), allowance_(16 * (file.size() + logSize)), visit_(&visit) {
    }

    std::size_t pageSize() const { return pageSize_; }
    void overlay(std::uint64_t number, std::string_view bytes) { newer_[number] = bytes; }

    std::string_view page(std::uint64_t number) const {
        if (const auto found = newer_.find(number); found != newer_.end())
            return found->second;
        return number == 0 ? std::string_view() : slice(file_, (number - 1) * pageSize_, pageSize_);
    }

    /// A page of no known type may be a table's leaf with that one byte spoilt.
    void scan(std::uint64_t number) {
        const std::string_view bytes = page(number);
        const std::size_t header = number == 1 ? FileHeader::length : 0;
        const std::uint64_t type = bigEndian(bytes, header, 1);
        if (type == tableInterior)
            return;
        const bool interior = type == indexInterior;
        const std::size_t pointers = header + (interior ? 12 : 8);
        const std::size_t count = std::min<std::size_t>(bigEndian(bytes, header + 3, 2), pageSize_ / 6);
        // A page's cells cannot hold more than it does, unless their pointers lead to the same bytes.
        takenFromPage_ = 0;
        for (std::size_t each = 0; each < count && takenFromPage_ < 2 * pageSize_; ++each) {
            if (const std::size_t at = bigEndian(bytes, pointers + (2 * each), 2); at > pointers)
                scanCell(slice(bytes, at + (interior ? 4 : 0)), !interior && type != indexLeaf);
        }
    }

private:
    /// How much of a payload stays on its own page.
    std::size_t localPart(std::size_t size, bool keyed) const {
        const std::size_t most = keyed ? pageSize_ - 35 : ((pageSize_ - 12) * 64 / 255) - 23;
        const std::size_t least = ((pageSize_ - 12) * 32 / 255) - 23;
        if (size <= most)
            return size;
        const std::size_t spare = least + ((size - least) % (pageSize_ - 4));
        return spare <= most ? spare : least;
    }

    /// Reads a record's header, and gives its length; 0 unless it accounts for the payload exactly.
    std::size_t readTypes(std::string_view payload, std::uint64_t size) {
        std::string_view rest = payload;
        const std::uint64_t length = takeVarint(rest);
        if (length < 2 || length > payload.size() || payload.size() - rest.size() != 1)
            return 0;
        types_.clear();
        std::uint64_t total = length;
        for (rest = rest.substr(0, length - 1); !rest.empty() && total <= size;) {
            if (types_.size() == mostColumns)
                return 0;
            total += widthOf(types_.emplace_back(takeVarint(rest)));
        }
        return total == size && rest.empty() ? length : 0;
    }

    std::string_view withOverflow(std::string_view local, std::uint64_t next, std::size_t size) {
        joined_ = local;
        while (joined_.size() < size && allowance_ >= pageSize_ && page(next).size() > 4) {
            allowance_ -= pageSize_;
            joined_ += page(next).substr(4, size - joined_.size());
            next = bigEndian(page(next), 0, 4);
        }
        return joined_;
    }

    void scanCell(std::string_view cell, bool keyed) {
        const std::uint64_t size = takeVarint(cell);
        row_.key = keyed ? std::bit_cast<std::int64_t>(takeVarint(cell)) : 0;
        const std::size_t local = localPart(size, keyed);
        if (size > std::numeric_limits<std::int32_t>::max() || local > cell.size())
            return;
        std::string_view payload = cell.substr(0, local);
        std::size_t at = readTypes(payload, size);
        if (at == 0)
            return;
        takenFromPage_ += local;
        if (local < size)
            payload = withOverflow(payload, bigEndian(cell, local, 4), size);
        shape_.clear();
        row_.cells.clear();
        for (const std::uint64_t type : types_) {
            shape_ += letterOf(type);
            row_.cells.push_back(cellOf(type, slice(payload, at, widthOf(type))));
            at += widthOf(type);
        }
        row_.shape = shape_;
        (*visit_)(row_);
    }

    std::string_view file_;
    std::size_t pageSize_;
    std::size_t allowance_; ///< Of bytes to follow into overflow pages, which may be chained in a ring.
    std::size_t takenFromPage_ = 0;
    const RowVisitor* visit_;
    std::map<std::uint64_t, std::string_view> newer_;
    std::vector<std::uint64_t> types_;
    std::string shape_;
    std::string joined_;
    ScannedRow row_;
};

} // namespace

void scanFile(std::string_view file, const RowVisitor& visit) {
    Scanner scanner(file, 0, visit);
    for (std::uint64_t number = 1; !scanner.page(number).empty(); ++number)
        scanner.scan(number);
}

void scanLog(std::string_view file, std::string_view log, const RowVisitor& visit) {
    Scanner scanner(file, log.size(), visit);
    const std::size_t length = frameHeaderLength + scanner.pageSize();
    std::vector<std::uint64_t> written;
    for (std::size_t at = logHeaderLength; at + length <= log.size(); at += length) {
        const std::string_view frame = log.substr(at, length);
        if (!hasSalt(frame, slice(log, saltsAt)) && !hasSalt(frame, slice(log, logHeaderLength + 8)))
            continue;
        scanner.overlay(written.emplace_back(bigEndian(frame, 0, 4)), frame.substr(frameHeaderLength));
        if (!endsCommit(frame)) // Its overflow pages may be still to come.
            continue;
        for (const std::uint64_t number : written)
            scanner.scan(number);
        written.clear();
    }
    for (const std::uint64_t number : written)
        scanner.scan(number);
}

int rowsOnLeaf(std::string_view file, std::int64_t page) {
    const std::size_t size = pageSizeOf(file);
    const std::string_view bytes = slice(file, (static_cast<std::size_t>(page) - 1) * size, size);
    return bytes.size() == size && bigEndian(bytes, 0, 1) == tableLeaf
               ? static_cast<int>(bigEndian(bytes, 3, 2))
               : -1;
}

bool hasStrandedCommits(std::string_view file, std::string_view log, std::size_t frames) {
    const std::size_t size = pageSizeOf(file);
    const std::size_t length = frameHeaderLength + size;
    std::map<std::uint64_t, std::string_view> newest;
    int commits = 0;
    for (std::size_t at = logHeaderLength + (frames * length); at + length <= log.size(); at += length) {
        if (const std::string_view frame = log.substr(at, length); hasSalt(frame, slice(log, saltsAt))) {
            newest[bigEndian(frame, 0, 4)] = frame.substr(frameHeaderLength);
            commits += endsCommit(frame) ? 1 : 0;
        }
    }
    return commits > 1 && std::ranges::any_of(newest, [&](const auto& page) {
               return slice(file, (page.first - 1) * size, size) != page.second;
           });
}

} // namespace yendor
