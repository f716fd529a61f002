#pragma once

#include <QPalette>
#include <QString>

/// What Qt's own controls are told of the scheme and the size of text of the moment.
namespace yendor::theme {

/// Rules with a colour for each name such as `@text`, and with their lengths `scaled`.
QString resolved(const QString& rules);
QString applicationSheet();
QPalette applicationPalette();

} // namespace yendor::theme
