#include "app/window/pages/pack_index.h"

#include "editor/base/qt_text.h"

#include <QSettings>

namespace yendor {
namespace {

QString entry(const QString& key) {
    return QSettings(":/manual/packs.ini", QSettings::IniFormat).value(key).toString();
}

} // namespace

std::string tutorialId() {
    return entry("tutorial/pack").toStdString();
}

QString guideTo(const std::string& packId) {
    return entry("guides/" + toQt(packId));
}

} // namespace yendor
