#pragma once

#include "editor/base/qt_text.h"
#include "editor/document/notice_board.h"
#include "engine/store/disk.h"

namespace yendor {

/// Says where an export went, across the top of the window that asked for it.
inline void tellOfExport(const QWidget& asker, const std::filesystem::path& file) {
    if (auto* const notices = asker.window()->findChild<NoticeBoard*>())
        notices->post("exported", {Notice::Kind::News, tr("The export is in %1.").arg(toQt(shown(file)))});
}

} // namespace yendor
