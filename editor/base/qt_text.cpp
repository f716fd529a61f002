#include "editor/base/qt_text.h"

#include <QFile>

namespace yendor {

QString abridged(const QString& text, qsizetype most) {
    if (text.size() <= most)
        return text;
    return text.left(text[most].isLowSurrogate() ? most - 1 : most) + "…";
}

QString nameText(std::string_view name) {
    return abridged(toQt(printable(name)), longestShownName);
}

QString translatedName(std::string_view name) {
    return abridged(translated(printable(name)), longestShownName);
}

QString fileNameText(const std::filesystem::path& path) {
    return toQt(printable(pathText(path.filename()).toStdString()));
}

// A path is UTF-16 on Windows, and bytes anywhere else.
#ifdef Q_OS_WIN
QString pathText(const std::filesystem::path& path) {
    return QString::fromStdWString(path.native());
}

std::filesystem::path toPath(const QString& text) {
    return text.toStdWString();
}
#else
QString pathText(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& text) {
    return QFile::encodeName(text).toStdString();
}
#endif

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

QString plainWindowTitle(QString text) {
    return text.replace("[*]", "[*][*]");
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + abridged(text, longestNote).toHtmlEscaped() + "</p>";
}

} // namespace yendor
