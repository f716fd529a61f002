#include "editor/language/po_file.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/formats/decoding.h"
#include "engine/store/disk.h"
#include "engine/store/exchange.h"

#include <QRegularExpression>

namespace yendor {
namespace {

/// Takes what follows a backslash, as C does.
char takeEscape(std::string_view& text) {
    constexpr std::string_view letters = "abfnrtv";
    constexpr std::string_view meanings = "\a\b\f\n\r\t\v";
    if (text.empty())
        fail("the text has no closing quote");
    const bool isHex = text.starts_with('x');
    const std::string_view digits = isHex ? text.substr(1, 2) : text.substr(0, 3);
    unsigned code = 0;
    const auto [end, error] =
        std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), code, isHex ? 16 : 8);
    if (error == std::errc()) {
        text = {end, std::to_address(text.end())};
        return static_cast<char>(code);
    }
    const char mark = text.front();
    text.remove_prefix(1);
    return letters.find(mark) != letters.npos ? meanings[letters.find(mark)] : mark;
}

QString unquoted(std::string_view text) {
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"'))
        fail("there should be text in double quotes");
    std::string plain;
    for (text = text.substr(1, text.size() - 2); !text.empty();) {
        const char each = text.front();
        text.remove_prefix(1);
        if (each == '"')
            fail("a double quote inside the text needs a backslash before it");
        plain += each == '\\' ? takeEscape(text) : each;
    }
    return QString::fromStdString(plain);
}

/// A file in any other character set would be taken for Windows-1252, and shown as nonsense.
void requireKnownCharset(const QString& header) {
    const QString charset = QRegularExpression(R"(\bcharset=([\w-]+))").match(header).captured(1);
    const QRegularExpression known("^(|charset|utf-?8|(us-)?ascii|iso-8859-1|(cp|windows-)1252)$",
                                   QRegularExpression::CaseInsensitiveOption);
    if (!charset.contains(known))
        fail("it is in {}; convert it with msgconv --to-code=UTF-8", charset.toStdString());
}

class PoReader {
public:
    explicit PoReader(bool isUnicode) : isUnicode_(isUnicode) {}

    void read(std::string_view line) {
        if (line.starts_with('"'))
            return extend(line);
        const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
        // Blank lines may part the forms of a plural. The header has none, and its faults are told where it
        // ends.
        const bool mayGoOn = keyword.starts_with("msgstr") || (line.empty() && !english_.isEmpty());
        if (!mayGoOn && !forms_.empty())
            closeEntry();
        if (line.empty() || line.starts_with('#')) {
            // An entry that has been retired keeps its flags, which must not pass to the next.
            fuzzy_ = !line.starts_with("#~") &&
                     (fuzzy_ || (line.starts_with("#,") && containsText(line, "fuzzy")));
            open_ = nullptr;
            return;
        }
        if (keyword == "msgid")
            open_ = &english_;
        else if (keyword == "msgid_plural" || keyword == "msgctxt")
            open_ = &unused_;
        else if (keyword == "msgstr" || keyword == fmt::format("msgstr[{}]", forms_.size()))
            open_ = &forms_.emplace_back();
        else
            fail("\"{}\" does not belong here", printable(keyword));
        *open_ = unquoted(trimmed(line.substr(keyword.size())));
    }

    PoFile finish() {
        if (!forms_.empty())
            closeEntry();
        return std::move(file_);
    }

private:
    void extend(std::string_view line) {
        if (open_ == nullptr)
            fail("this text follows no msgid or msgstr");
        *open_ += unquoted(line);
    }

    void closeEntry() {
        if (english_.isEmpty())
            readHeader(forms_.front());
        else if (!fuzzy_ && !forms_.contains(QString()))
            file_.entries.insert(english_, forms_);
        forms_.clear();
        fuzzy_ = false;
    }

    /// A template has a word in capitals where the rule is to go.
    void readHeader(const QString& header) {
        if (!isUnicode_)
            requireKnownCharset(header);
        const QString rule = QRegularExpression(R"(\bplural\s*=([^;\n]*))").match(header).captured(1);
        if (!rule.isEmpty() && rule != "EXPRESSION")
            file_.plurals = PluralRule(rule.toStdString());
    }

    bool isUnicode_;
    PoFile file_;
    QString english_;
    QString unused_;
    QStringList forms_;
    QString* open_ = nullptr; ///< What a line of bare text adds to.
    bool fuzzy_ = false;
};

} // namespace

PoFile parsePo(std::string_view bytes) {
    int number = 1;
    try {
        const auto [text, encoding] = decodeText(bytes);
        PoReader reader(encoding.starts_with("UTF"));
        for (const std::string_view line : split(text, '\n')) {
            reader.read(trimmed(line));
            ++number;
        }
        return reader.finish();
    } catch (const Error& error) {
        fail("line {}: {}", number, error.what());
    }
}

PoFile readPoFile(const std::filesystem::path& path) {
    const std::string bytes = readImportFile(path);
    try {
        return parsePo(bytes);
    } catch (const Error& error) {
        fail("{}, {}.", shown(path), error.what());
    }
}

} // namespace yendor
