#include "editor/language/po_file.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/formats/decoding.h"
#include "engine/store/disk.h"
#include "engine/store/exchange.h"

#include <QRegularExpression>

namespace yendor {
namespace {

QString unquoted(std::string_view text) {
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"'))
        fail("there should be text in double quotes");
    std::string plain;
    bool escaped = false;
    for (const char each : text.substr(1, text.size() - 2)) {
        if (std::exchange(escaped, false))
            plain += each == 'n' ? '\n' : each == 't' ? '\t' : each == 'r' ? '\r' : each;
        else if (each == '\\')
            escaped = true;
        else if (each == '"')
            fail("a double quote inside the text needs a backslash before it");
        else
            plain += each;
    }
    if (escaped)
        fail("the text has no closing quote");
    return QString::fromStdString(plain);
}

class PoReader {
public:
    void read(std::string_view line) {
        if (line.starts_with('"'))
            return extend(line);
        const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
        if (!keyword.starts_with("msgstr") && !forms_.empty())
            closeEntry();
        if (line.empty() || line.starts_with('#')) {
            // An entry that has been retired keeps its flags, which must not pass to the next.
            fuzzy_ = !line.starts_with("#~") &&
                     (fuzzy_ || (line.starts_with("#,") && line.find("fuzzy") != line.npos));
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
        const QString rule = QRegularExpression(R"(\bplural\s*=([^;\n]*))").match(header).captured(1);
        if (!rule.isEmpty() && rule != "EXPRESSION")
            file_.plurals = PluralRule(rule.toStdString());
    }

    PoFile file_;
    QString english_;
    QString unused_;
    QStringList forms_;
    QString* open_ = nullptr; ///< What a line of bare text adds to.
    bool fuzzy_ = false;
};

} // namespace

PoFile parsePo(std::string_view bytes) {
    PoReader reader;
    int number = 1;
    try {
        const std::string text = decodeText(bytes).text;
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
