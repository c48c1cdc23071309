#pragma once

#include <QStringList>

class QWidget;

namespace vaward {

/// A button of a question.
struct Answer
{
    QString objectName;
    QString text;
};

/// Asks in a dialog named "question", in plain text. The first answer is the default and the last is what
/// Escape gives. Returns the answer's object name.
QString ask(QWidget *parent, const QString &title, const QString &text, const QList<Answer> &answers);

/// The file dialogs start in the folder last used. Both give nothing when cancelled.
/// A file to save gets the ending of `name`, unless it has that or one of `otherEndings` already.
QString askFileToSave(QWidget *parent, const QString &title, const QString &name, const QString &filter,
                      const QStringList &otherEndings = {});
QStringList askFilesToOpen(QWidget *parent, const QString &title, const QString &filter);

} // namespace vaward
