#pragma once

#include <QJsonObject>
#include <QStringList>

namespace vaward {

struct VerbRun
{
    int status = 0;
    QString out;
    QString err;

    QJsonObject json() const;
};

/// Runs the command line in this process.
VerbRun runVerb(const QStringList &arguments, QString input = {});

/// Splits `line` at its spaces.
VerbRun runLine(const QString &line);

} // namespace vaward
