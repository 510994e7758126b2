tokens:
  - {id: track-0, type: track, value: 0, copies: 4}
  - {id: track-1, type: track, value: 1, copies: 7}
  - {id: track-2, type: track, value: 2, copies: 4}
  - {id: track-3, type: track, value: 3, copies: 1}
  - {id: threat-1, type: hunter, value: 1}
  - {id: threat-2, type: hunter, value: 2}
  - {id: threat-3, type: hunter, value: 3}
  - {id: threat-4, type: hunter, value: 4}
