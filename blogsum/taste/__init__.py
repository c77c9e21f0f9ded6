"""Opinion triplets from a dependency Tree-LSTM, after TASTE ("Tell Me Why You Feel That Way")."""
