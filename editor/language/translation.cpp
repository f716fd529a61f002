#include "editor/language/translation.h"

#include "editor/base/qt_text.h"
#include "editor/language/catalogue.h"

namespace yendor {

QString tr(const char* text) {
    return QCoreApplication::translate("", text);
}

QString trn(const char* one, const char* many, qint64 count) {
    const Catalogue* const catalogue = Catalogue::inUse();
    QString text = catalogue != nullptr ? catalogue->counting(one, count) : QString();
    if (text.isEmpty())
        text = count == 1 ? one : many;
    return text.replace("%n", numberStyle().toString(count));
}

QString translated(std::string_view english) {
    const Catalogue* const catalogue = Catalogue::inUse();
    return catalogue != nullptr ? catalogue->rendering(toQt(english)) : toQt(english);
}

QLocale numberStyle() {
    const Catalogue* const catalogue = Catalogue::inUse();
    return catalogue != nullptr ? catalogue->locale() : QLocale(QLocale::English);
}

} // namespace yendor
