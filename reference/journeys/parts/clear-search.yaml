appId: com.example.fernhollow
---
- tapOn: Plant name
- eraseText
