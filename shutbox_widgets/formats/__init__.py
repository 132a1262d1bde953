"""What every stored or exchanged file shares: a version, an encoding, safe spreadsheets."""
