#include "engine/store/exchange.h"

#include "engine/content/pack_text.h"
#include "engine/formats/decoding.h"
#include "engine/formats/tables/json_tables.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view textExtension = wordOf(Format::Text).extension;

std::string extensionOf(const fs::path& path) {
    return lowered(path.extension().string());
}

bool isFolder(const fs::path& path) {
    std::error_code missing;
    return fs::is_directory(path, missing);
}

std::string textOf(const fs::path& path) {
    const std::string bytes = readImportFile(path);
    try {
        return decodeText(bytes).text;
    } catch (const Error& error) {
        fail("{} cannot be read: {}.", shown(path), error.what());
    }
}

/// In name order. Hidden files are those of editors and file managers.
std::vector<fs::path> textFilesIn(const fs::path& folder) {
    std::vector<fs::path> files = filesIn(folder, textExtension);
    std::erase_if(files, [](const fs::path& file) { return file.filename().string().starts_with('.'); });
    std::ranges::sort(files);
    return files;
}

enum class Contents : std::uint8_t { Nothing, ExportedPack, OtherText, Binary };

Contents contentsOf(const fs::path& path) {
    if (!identityOf(path))
        return Contents::Nothing;
    const DiskFile file = DiskFile::openToRead(path);
    try {
        const std::string text =
            decodeText(file.head(std::min<std::uint64_t>(file.size(), largestImport))).text;
        if (text.empty())
            return Contents::Nothing;
        return text.starts_with(packTextMark) ? Contents::ExportedPack : Contents::OtherText;
    } catch (const Error&) {
        return Contents::Binary;
    }
}

void requireReplaceable(const fs::path& path, Format format) {
    requireExportName(path);
    const Contents contents = contentsOf(path);
    if (contents != Contents::Nothing &&
        contents != (format == Format::Text ? Contents::ExportedPack : Contents::OtherText))
        fail("{} holds something of another kind, and is left as it is: choose another name.", shown(path));
}

void exportFolder(const fs::path& folder, const Pack& pack) {
    if (identityOf(folder) && !isFolder(folder))
        fail("{} is a file, not a folder.", shown(folder));
    std::vector<fs::path> stale = textFilesIn(folder);
    for (const fs::path& file : stale) {
        const TableSchema* const table = schemaNamed(file.stem().string());
        if (table == nullptr || contentsOf(file) != Contents::ExportedPack)
            fail("{} was not written by an export, and would be read as part of the pack: move it, or choose "
                 "another folder.",
                 shown(file));
        if (isReadOnly(file))
            fail("{} is read-only.", shown(file));
    }
    makeFolder(folder);
    for (const auto& [name, text] : packTextFiles(pack)) {
        replaceFile(folder / name, text);
        std::erase(stale, folder / name);
    }
    for (const fs::path& file : stale) {
        if (std::error_code error; !fs::remove(file, error))
            fail("{} cannot be removed: {}.", shown(file), causeOf(error.value()));
    }
}

/// A stranger's file gives the name, and merely to open a device can set it going.
auto readerBeside(const fs::path& path) {
    return [folder = path.parent_path()](const std::string& name) {
        if (std::error_code missing; fs::is_other(folder / name, missing))
            fail("{} is not an ordinary file.", shown(folder / name));
        return readImportFile(folder / name);
    };
}

class PackTextReader {
public:
    explicit PackTextReader(const PackLibrary& builtIns) : builtIns_(builtIns) {}

    Pack read(const fs::path& path, const Pack& start) {
        if (reading_.size() > deepestNesting)
            fail("bases nest beyond the limit of {}", deepestNesting);
        std::vector<PackSource> sources;
        const std::vector<fs::path> files = isFolder(path) ? textFilesIn(path) : std::vector{path};
        count(files, path);
        for (const fs::path& file : files)
            sources.push_back({printable(file.string()), textOf(file)});
        if (sources.empty())
            fail("{} holds no {} files of pack text.", shown(path), textExtension);
        const std::string& text = sources.front().text;
        if (!isFolder(path) && looksLikeJson(text))
            return packFromJson(text, shown(path));
        if (!isFolder(path) && !trimmed(text).starts_with('[') && text.find("\n[") == std::string::npos)
            fail("{} is not pack text: it has no heading such as [about] or [monster: troll].", shown(path));
        reading_.push_back(identityOf(path));
        return parsePackText(sources, [&](const std::string& name) { return base(path, name); }, start);
    }

private:
    /// A folder may have any number of files, and so may each of its bases.
    void count(std::span<const fs::path> files, const fs::path& path) {
        for (const fs::path& file : files) {
            std::error_code unreadable; // Reading it will say why, as it will if this one alone is too large.
            const std::uintmax_t size = fs::file_size(file, unreadable);
            bytes_ += unreadable || size > largestImport ? 0 : size;
        }
        if (bytes_ > largestUnpacked)
            fail("{} is beyond the limit of {} MiB for a pack.", shown(path), largestUnpacked >> 20U);
    }

    Pack base(const fs::path& path, const std::string& name) {
        // Else a stranger's text could have any of the user's files read, and quoted in an error.
        if (name == "." || name == ".." || name.find_first_of("/\\") != name.npos || printable(name) != name)
            fail("the base '{}' is a path; give the name of a built-in pack, or of other pack text beside "
                 "this",
                 printable(name));
        const fs::path folder = (fs::absolute(path) / "..").lexically_normal();
        for (const fs::path& beside : {folder / name, folder / (name + std::string(textExtension))}) {
            // A mod may have the name of the built-in pack that it changes.
            const std::optional<FileIdentity> file = identityOf(beside);
            if (!name.empty() && file && namesPackText(beside) && std::ranges::count(reading_, file) == 0)
                return read(beside, {});
        }
        for (const PackListing& builtIn : builtIns_.list()) {
            if (equalsIgnoringCase(builtIn.name, name))
                return *builtIns_.open(name);
        }
        fail("the base '{}' is neither a built-in pack nor other pack text beside this", printable(name));
    }

    const PackLibrary& builtIns_;
    std::vector<std::optional<FileIdentity>> reading_;
    std::uintmax_t bytes_ = 0;
};

} // namespace

std::string readImportFile(const fs::path& path) {
    const DiskFile file = DiskFile::openToRead(path);
    if (file.size() > largestImport)
        fail("{} is beyond the limit of {} MiB for an imported file.", shown(path), largestImport >> 20U);
    return file.head(file.size());
}

std::optional<Format> formatOfName(const fs::path& path, const TableSchema* table) {
    const std::string extension = extensionOf(path);
    if (table == nullptr && (isFolder(path) || !path.has_filename()))
        return Format::Folder;
    if (table != nullptr && (extension == textExtension || extension == ".tab"))
        return Format::Tsv;
    for (const FormatEntry& format : words<Format>) {
        if (extension == format.extension && (table == nullptr || !extension.empty()))
            return format.value;
    }
    return std::nullopt;
}

void exportTo(const fs::path& path, const Pack& pack, const TableSchema* table, Format format) {
    requireFormatFor(table, format);
    if (format == Format::Folder)
        return exportFolder(path, pack);
    requireReplaceable(path, format);
    replaceFile(path, exportedText(pack, table, format));
}

void requireExportName(const fs::path& path) {
    for (const FileKind& kind : fileKinds) {
        if (extensionOf(path) == kind.extension)
            fail("{} is the name of a {}, and an export is text: choose another name.", shown(path),
                 kind.noun);
    }
    if (const std::string extension = extensionOf(path); extension.starts_with(".xls") || extension == ".ods")
        fail("{} is the name of a workbook: export to a .csv file, which any spreadsheet opens.",
             shown(path));
}

MapSource mapSourceOf(const fs::path& path, std::string bytes) {
    return {std::move(bytes), path.stem().string(), readerBeside(path)};
}

BestiarySource bestiarySourceOf(const fs::path& path, std::string bytes) {
    return {std::move(bytes), readerBeside(path)};
}

Legend readLegend(const std::string& nameOrPath, const Pack& pack) {
    if (const BuiltInLegend* const builtIn = builtInLegend(nameOrPath))
        return {std::string(builtIn->name)};
    if (!identityOf(nameOrPath))
        fail("{} is neither a file nor a built-in legend: {}.", shown(nameOrPath), builtInLegendNames());
    const std::string bytes = readImportFile(nameOrPath);
    try {
        return parseLegend(bytes, &pack);
    } catch (const Error& error) {
        fail("Cannot read the legend {}: {}.", shown(nameOrPath), error.what());
    }
}

void writeLegend(const fs::path& path, const Legend& legend) {
    requireExportName(path);
    try {
        parseLegend(identityOf(path) ? readImportFile(path) : "");
    } catch (const Error&) {
        fail("{} holds something of another kind, and is left as it is: choose another name.", shown(path));
    }
    replaceFile(path, toText(legend));
}

bool namesPackText(const fs::path& path) {
    return isFolder(path) || extensionOf(path) == textExtension ||
           extensionOf(path) == wordOf(Format::Json).extension;
}

bool isPackText(const fs::path& path) {
    return namesPackText(path) && (isFolder(path) || !isOfKind(path, packKind));
}

Pack readPackText(const fs::path& path, const PackLibrary& builtIns) {
    return PackTextReader(builtIns).read(path, {});
}

Import importPackText(const Pack& pack, const fs::path& path, const PackLibrary& builtIns,
                      Unmatched unmatched) {
    Import result = importOf(pack, PackTextReader(builtIns).read(path, pack), {});
    std::vector<Remark> refusals;
    for (const Difference& difference : result.differences) {
        if (difference.change == DifferenceKind::Removed && unmatched == Unmatched::Keep)
            refusals.push_back(
                {.text = fmt::format("it would remove {}, which only a replacing import may do",
                                     toText(pack, difference.place))});
    }
    return refusals.empty() ? std::move(result) : importOf(pack, pack, std::move(refusals));
}

} // namespace yendor
