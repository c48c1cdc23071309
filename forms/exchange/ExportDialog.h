#pragma once

#include "forms/common/Workspace.h"
#include "model/exchange/Export.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QTextEdit;

namespace vaward {

/// Shows a document in each format, and saves it as a file or copies it.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(Workspace &workspace, Document document, QWidget *parent = nullptr);

private:
    ExportFormat format() const;
    void showFormat();
    void copy();
    void save();
    void showError(const Error &error);

    Workspace &m_workspace;
    Document m_document;
    QListWidget *m_formats;
    QLabel *m_about;
    QTextEdit *m_preview;
    QLabel *m_caveats;
    QPushButton *m_copy;
};

} // namespace vaward
