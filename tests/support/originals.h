#pragma once

#include <QDirIterator>
#include <QFile>

#include <string>

namespace yendor::test {

/// One of the original games' documents, which are not ours to ship. It is looked for anywhere under the
/// folder that holds YENDOR_SAMPLES, and is empty if it is not found.
inline std::string originalDocument(const char* name) {
    const QString samples = qEnvironmentVariable("YENDOR_SAMPLES");
    if (samples.isEmpty())
        return {};
    QDirIterator found(samples + "/..", {name}, QDir::Files, QDirIterator::Subdirectories);
    QFile file(found.hasNext() ? found.next() : QString());
    return file.exists() && file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace yendor::test
