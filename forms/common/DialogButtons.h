#pragma once

class QDialog;
class QPushButton;
class QString;

namespace vaward {

/// Ends the dialog's column layout with "cancel" and a default button, "accept", which is returned.
QPushButton *addDialogButtons(QDialog &dialog, const QString &acceptText);

} // namespace vaward
