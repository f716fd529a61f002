#pragma once

#include "engine/content/edits.h"

#include <QString>

#include <functional>

class QWidget;

namespace yendor {

/// Shows each use of some rows and what deleting them makes of it. Calls `proceed` if the user agrees.
void askToDelete(QWidget* parent, const Pack& pack, const QString& rows, const std::vector<Loss>& losses,
                 const std::function<void()>& proceed);

/// Says why an edit was refused, a line for each cause.
void showRefusal(QWidget* parent, const QString& heading, const QString& causes);

} // namespace yendor
