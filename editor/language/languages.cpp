#include "editor/language/languages.h"

#include "editor/base/qt_text.h"
#include "editor/language/catalogue.h"
#include "editor/language/po_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace yendor {
namespace {

constexpr const char* foldersProperty = "languageFolders";
constexpr const char* englishCode = "en";

QStringList languageFolders() {
    return qApp->property(foldersProperty).toStringList();
}

/// "de_AT" and then "de", for each language that the user reads, best first.
QStringList wantedCodes() {
    const QString chosen = settings::language.get();
    QStringList codes;
    for (QString code : chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen})
        codes << code.replace('-', '_') << code.section('_', 0, 0);
    return codes;
}

void install(const QString& code, const std::filesystem::path& file) {
    auto* const catalogue = new Catalogue(readPoFile(file), QLocale(code), qApp);
    // Qt's own words, such as those of the file dialog.
    auto* const toolkit = new QTranslator(catalogue);
    if (toolkit->load(QLocale(code), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(toolkit);
    catalogue->install();
}

} // namespace

std::vector<Language> languages() {
    std::vector<Language> found{{englishCode, "English"}};
    for (const QString& folder : languageFolders()) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.po"}, QDir::Files, QDir::Name)) {
            const QString code = file.completeBaseName();
            const QString name = QLocale(code).nativeLanguageName();
            if (std::ranges::count(found, code, &Language::code) == 0)
                found.push_back({code, name.isEmpty() ? code : name});
        }
    }
    return found;
}

void useLanguage(const std::vector<std::filesystem::path>& folders) {
    QStringList names;
    for (const std::filesystem::path& folder : folders)
        names << pathText(folder);
    qApp->setProperty(foldersProperty, names);
    delete Catalogue::inUse();
    for (const QString& code : wantedCodes()) {
        for (const QString& folder : std::as_const(names)) {
            if (const QString file = QDir(folder).filePath(code + ".po"); QFileInfo::exists(file))
                return install(code, toPath(file));
        }
        if (code == englishCode)
            return;
    }
}

} // namespace yendor
