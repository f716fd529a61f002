#include "app/window/help/manual.h"

#include <QDir>
#include <QRegularExpression>

namespace yendor {

Manual::Manual(QString folder, const QLocale& language)
    : folders_{folder + '/' + language.name(), folder + '/' + language.name().section('_', 0, 0)} {
    folders_ << std::move(folder);
}

QStringList Manual::pages() const {
    QStringList names = QDir(folders_.back()).entryList({"*.md"}, QDir::Files);
    const QString contents = text("contents.md");
    std::ranges::sort(names, {}, [&](const QString& name) {
        const qsizetype place = contents.indexOf('(' + name);
        return std::tuple(place < 0, place, name);
    });
    return names;
}

QString Manual::text(const QString& page) const {

    if (page.contains('/') || !page.endsWith(".md"))
        return {};
    for (const QString& folder : folders_) {
        if (QFile file(folder + '/' + page); file.open(QFile::ReadOnly))
            return QString::fromUtf8(file.readAll());
    }
    return {};
}

QImage Manual::picture(const QString& address) const {
    static const QRegularExpression own(R"(^images/[\w-]+\.png$)");
    return own.match(address).hasMatch() ? QImage(folders_.back() + '/' + address) : QImage();
}

std::vector<ManualSection> Manual::sections(const QString& page) const {
    std::vector<ManualSection> found;
    bool inCode = false;
    for (const QString& line : text(page).split('\n')) {
        inCode = inCode != line.startsWith("```");
        if (!inCode && line.startsWith('#')) {
            const QString heading = wordsOf(line.section(' ', 1));
            found.push_back({page + '#' + anchorOf(heading),
                             found.empty() ? heading : found.front().heading,
                             heading,
                             {}});
        } else if (!found.empty()) {
            found.back().text += line + '\n';
        }
    }
    return found;
}

bool Manual::has(const QString& address) const {
    const std::vector<ManualSection> all = sections(address.section('#', 0, 0));
    return address.contains('#') ? std::ranges::count(all, address, &ManualSection::address) > 0
                                 : !all.empty();
}

std::vector<ManualSection> Manual::search(const QStringList& sought) const {
    const auto allIn = [&](const QString& words) {
        return std::ranges::all_of(
            sought, [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<ManualSection> byHeading;
    std::vector<ManualSection> byText;
    for (const QString& page : pages()) {
        for (ManualSection& section : sections(page)) {
            if (allIn(section.heading))
                byHeading.push_back(std::move(section));
            else if (allIn(section.heading + ' ' + section.text))
                byText.push_back(std::move(section));
        }
    }
    std::ranges::move(byText, std::back_inserter(byHeading));
    return byHeading;
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression marks(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(marks).replace(' ', '-');
}

QString verbatim(const QString& text) {
    QString escaped;
    for (const QChar character : text.simplified()) {
        if (character.unicode() < 0x80 && (character.isPunct() || character.isSymbol()))
            escaped += '\\';
        escaped += character;
    }
    return escaped;
}

QString wordsOf(QString markdown) {
    static const QRegularExpression link(R"(!?\[([^\]]*)\]\([^)]*\))");
    static const QRegularExpression marks(R"(`|\*\*|(\|-+)+\|)");
    return markdown.replace(link, R"(\1)").remove(marks).replace('|', ' ').simplified();
}

} // namespace yendor
