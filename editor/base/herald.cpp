#include "editor/base/herald.h"

#include <QCoreApplication>

namespace yendor {

Herald* Herald::of(const QString& news) {
    auto* herald = qApp->findChild<Herald*>(news, Qt::FindDirectChildrenOnly);
    if (herald == nullptr) {
        herald = new Herald(qApp);
        herald->setObjectName(news);
    }
    return herald;
}

} // namespace yendor
